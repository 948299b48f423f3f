// Written by a model that had seen the loop, and neither the fixtures nor another list.
// Three of its 40 are left out, because the spec allows them: an approver's error that ends the run, a wait that
// is longer than asked, and two runs that continue one conversation and see each other.
import { fault } from '../fault.js';

const A = 'wire.anthropic-messages';

export default [
  // The answer to one deferred call also decides the later calls of its turn.
  fault(
    'resumed-answer-covers-the-batch',
    ['approval.ask', 'approval.deferred'],
    ['decided = undefined;', ''],
  ),
  // One approval of a tool lets its later calls run with other arguments.
  fault(
    'approval-remembered-by-tool-name',
    ['approval.ask'],
    [
      'const answer = decided ?? (await decide(run, call, tool));',
      "run.allowed ??= new Set(); const answer = decided ?? (run.allowed.has(call.name) ? { decision: 'allow' } : await decide(run, call, tool)); if (answer.decision === 'allow') run.allowed.add(call.name);",
    ],
  ),
  // Risks are ordered as words, so a high-risk call runs unasked under a ceiling of medium.
  fault(
    'raised-ceiling-compared-as-text',
    ['approval.ask', 'approval.ceiling'],
    [
      'RISKS.indexOf(tool.risk) <= RISKS.indexOf(approve_up_to)',
      "tool.risk === 'low' || (approve_up_to !== 'low' && tool.risk <= approve_up_to)",
    ],
  ),
  // The reason for a denial given on resumption never reaches the model.
  fault(
    'resumed-denial-loses-its-reason',
    ['approval.ask', 'approval.deferred', 'approval.reasons'],
    ['await performOpenCalls(run, resume);', 'await performOpenCalls(run, { decision: resume.decision });'],
  ),
  // A checkpoint resumes although a tool's schema or risk has changed since the question.
  fault(
    'checkpoint-compares-tool-names-only',
    ['approval.ask', 'approval.deferred'],
    [
      'JSON.stringify([tools, instructions, limits])',
      'JSON.stringify([tools.map(({ name }) => name), instructions, limits])',
    ],
  ),
  // Totals that were unknown before a deferral come back as known and too small.
  fault(
    'unknown-totals-resume-as-zero',
    ['approval.ask', 'approval.deferred', 'loop.unreported-usage'],
    ['sum ?? Number.NaN', 'sum || 0'],
  ),
  // The checkpoint holds the API key.
  fault(
    'checkpoint-holds-the-key',
    ['approval.ask', 'approval.deferred'],
    [
      'totals, settings: settingsOf(params) };',
      'totals, model: params.model, settings: settingsOf(params) };',
    ],
  ),
  // A cancellation during the wait for a retry takes effect only when the wait is over.
  fault(
    'back-off-cannot-be-cancelled',
    ['loop.retry', 'loop.cancellation', 'loop.prompt-cancel'],
    [', undefined, { signal: run.signal });', ');'],
  ),
  // The deadline does not end the wait for an approver.
  fault(
    'approval-wait-outlives-the-deadline',
    ['approval.ask', 'loop.deadline'],
    ['return untilAborted(run, asked);', 'return untilAborted(run.host, asked);'],
  ),
  // The model is told that an interrupted call never ran, though it may have had its effect.
  fault(
    'interrupted-call-said-not-to-have-run',
    ['loop.cancellation', 'loop.follow-up'],
    [".catch(() => failure('It was interrupted, and may have had its effect.'))", ''],
  ),
  // Time spent waiting for approval is not taken off the time that a tool is given.
  fault(
    'time-left-taken-before-approval',
    ['approval.ask', 'loop.deadline', 'loop.time-left'],
    ['const time_left_ms = run.deadline && Math.max(1, run.deadline - Date.now());', ''],
    [
      'const answer = decided ??',
      'const time_left_ms = run.deadline && Math.max(1, run.deadline - Date.now()); const answer = decided ??',
    ],
  ),
  // Retries in early turns use up the allowance of later turns.
  fault(
    'retry-count-spans-the-run',
    ['loop.retry'],
    [
      'for (let retries = 0; ; retries++) {',
      'for (let retries = run.retries ?? 0; ; run.retries = ++retries) {',
    ],
  ),
  // An overloaded Anthropic server (529) fails the run without a retry.
  fault(
    'status-529-not-retried',
    [A, 'loop.retry'],
    ['status >= 500', '[500, 502, 503, 504].includes(status)'],
  ),
  // Text of a broken attempt is glued in front of the retry's answer.
  fault(
    'broken-attempt-leaks-its-text',
    ['loop.retry', 'loop.stream-retry'],
    [
      "const reply = { text: '', thoughts: [], calls: [] };",
      "const reply = { text: request.partial?.text ?? '', thoughts: [], calls: [] }; request.partial = reply;",
    ],
  ),
  // Keep-alive comments do not count as signs of life, so a healthy slow stream is dropped.
  fault(
    'keep-alives-do-not-reset-the-idle-timer',
    ['loop.retry', 'loop.stream-retry'],
    ['onChunk();', ''],
    ["yield data.join('\\n');", "onChunk(); yield data.join('\\n');"],
  ),
  // A character split between two network chunks is corrupted.
  fault(
    'decoder-forgets-split-characters',
    [],
    ['decoder.decode(bytes, { stream: true })', 'decoder.decode(bytes)'],
  ),
  // A data line with no space after its colon is dropped.
  fault('data-line-needs-a-space', [], ["line.startsWith('data:')", "line.startsWith('data: ')"]),
  // Interleaved pieces of two calls' arguments all go to the later call.
  fault(
    'argument-pieces-go-to-the-last-call',
    [],
    [
      "reply.calls[index].json += piece.arguments ?? '';",
      "reply.calls.at(-1).json += piece.arguments ?? '';",
    ],
  ),
  // Only the first call of a chunk that holds several is seen.
  fault('one-call-per-chunk', [], ['of delta.tool_calls ?? []', 'of delta.tool_calls?.slice(0, 1) ?? []']),
  // The final chunk wipes out a refusal, which is reported as an empty answer.
  fault('finish-reason-overwrites-refusal', ['loop.typed-stops'], ['reply.finish ??= {', 'reply.finish = {']),
  // Calls in a filtered or refused response still run.
  fault(
    'filtered-response-runs-its-calls',
    ['loop.typed-stops'],
    ['else if (reply.finish) throw', 'else if (reply.finish && reply.calls.length === 0) throw'],
  ),
  // With two thinking blocks, the second's signature lands on the first.
  fault(
    'signature-goes-to-the-first-thought',
    [A, 'loop.reasoning-replay'],
    ['reply.thoughts.at(-1).signature', 'reply.thoughts[0].signature'],
  ),
  // Signed thinking with no text, and redacted thinking, is not sent back.
  fault(
    'textless-thoughts-not-replayed',
    [A, 'loop.reasoning-replay'],
    ['[...entry.thoughts, ...said', '[...entry.thoughts.filter((block) => block.thinking), ...said'],
  ),
  // White space before a call goes back as a blank text block, which the provider rejects.
  fault('blank-text-block-replayed', [A], ['entry.text.trim() ?', 'entry.text ?']),
  // A call with broken arguments goes back with no input, which the provider rejects.
  fault(
    'broken-call-replayed-without-input',
    [A, 'loop.argument-feedback'],
    ['name, input: input ?? {}, }));', 'name, input, }));'],
  ),
  // An empty answer goes back with null content, and the next prompt is rejected.
  fault(
    'empty-answer-replayed-as-null',
    ['loop.follow-up'],
    [
      "return entry.text ? { role: 'assistant', content: entry.text } : [];",
      "return { role: 'assistant', content: entry.text || null };",
    ],
  ),
  // Two calls of one response that share an id keep it, so their results cannot be told apart.
  fault('ids-not-unique-within-a-turn', [], ['used.add(id);', '']),
  // A new prompt after a deferral leaves the waiting calls without results.
  fault(
    'waiting-calls-forgotten-by-next-prompt',
    ['approval.ask', 'approval.deferred', 'loop.follow-up'],
    ['host.keep({ history: run.history, open: run.open });', 'host.keep({ history: run.history });'],
  ),
  // A tool is handed a JSON array as its arguments.
  fault('array-passes-as-arguments', ['loop.argument-feedback'], [' && !Array.isArray(value)', '']),
  // An argument whose value is null is lost on its way to the tool.
  fault(
    'null-arguments-dropped',
    [],
    ["JSON.parse(text || '{}')", "JSON.parse(text || '{}', (key, each) => each ?? undefined)"],
  ),
  // A tool's leading indentation and final newline never reach the model.
  fault('tool-output-trimmed', [], ['text.toWellFormed() ||', 'text.toWellFormed().trim() ||']),
  // A temperature of zero is not sent to Anthropic.
  fault(
    'zero-temperature-dropped-on-messages',
    [A, 'loop.sampling'],
    [
      'temperature: sampling.temperature, top_p: sampling.top_p, max_tokens:',
      'temperature: sampling.temperature || undefined, top_p: sampling.top_p, max_tokens:',
    ],
  ),
  // Tokens read from the cache do not count towards the input ceiling.
  fault(
    'input-ceiling-leaves-out-cached-tokens',
    ['loop.token-ceiling'],
    ["'max_input_tokens', totals.input]", "'max_input_tokens', totals.input - totals.cached]"],
  ),
  // Tokens written to the cache are charged twice.
  fault(
    'cache-writes-charged-twice',
    [A, 'loop.spend-ceiling'],
    ['usage.input - usage.cached - usage.written', 'usage.input - usage.cached'],
  ),
  // A model whose card has a rate of zero is taken to have no price.
  fault(
    'zero-rate-taken-as-missing',
    ['loop.spend-ceiling'],
    ['tokens * Math.round(rate * 1e6)', 'tokens * Math.round((rate || Number.NaN) * 1e6)'],
  ),
  // Tool definitions are cached by name across runs, so a later run offers an earlier run's schema.
  fault(
    'tool-definitions-cached-across-runs',
    [],
    ['async function askModel(run) {', 'const published = new Map();\nasync function askModel(run) {'],
    [
      'tools: tools.length > 0 ? tools : undefined,',
      'tools: tools.length > 0 ? tools.map((tool) => published.get(tool.name) ?? published.set(tool.name, tool).get(tool.name)) : undefined,',
    ],
  ),
  // An error that quotes the key twice leaks it.
  fault(
    'key-redacted-only-once',
    ['loop.key-redaction'],
    ['error.message.replaceAll(', 'error.message.replace('],
  ),
];
