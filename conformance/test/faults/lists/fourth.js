// Written by a model that had seen the loop, and neither the fixtures nor another list.
// One of its 40 is left out, because the spec allows it: a call id that an earlier prompt used.
import { fault } from '../fault.js';

const MESSAGES = 'wire.anthropic-messages';

export default [
  // An approval of one call covers a later call of the same tool with other arguments.
  fault(
    'remembers-approval-by-tool-name',
    ['approval.ask'],
    [
      'const answer = decided ?? (await decide(run, call, tool));',
      `run.allowed ??= new Set();
      const answer = decided ?? (run.allowed.has(call.name) ? { decision: 'allow' } : await decide(run, call, tool));
      if (answer.decision === 'allow') run.allowed.add(call.name);`,
    ],
  ),
  // Risks are compared as words, so a destructive call runs unasked under a raised ceiling.
  fault(
    'compares-raised-ceiling-alphabetically',
    ['approval.ask', 'approval.ceiling'],
    [
      'RISKS.indexOf(tool.risk) <= RISKS.indexOf(approve_up_to)',
      "tool.risk === 'low' || (approve_up_to !== 'low' && tool.risk <= approve_up_to)",
    ],
  ),
  // A risky tool that only reads, such as one for secrets, runs unasked.
  fault(
    'skips-approval-for-readers',
    ['approval.ask'],
    [
      "if (!approver) return { decision: 'deny',",
      "if (approver && !tool.mutates) return { decision: 'allow' }; if (!approver) return { decision: 'deny',",
    ],
  ),
  // The reason for a denial that came after a deferral never reaches the model.
  fault(
    'resume-drops-the-reason',
    ['approval.ask', 'approval.deferred', 'approval.reasons'],
    ['await performOpenCalls(run, resume);', 'await performOpenCalls(run, { decision: resume.decision });'],
  ),
  // Usage that was unknown before a deferral counts as nothing after it, so a false total is reported.
  fault(
    'resume-turns-unknown-into-zero',
    ['approval.ask', 'approval.deferred', 'loop.unreported-usage'],
    ['[key, sum ?? Number.NaN]', '[key, sum || 0]'],
  ),
  // A new prompt after a deferral leaves the waiting call without a result.
  fault(
    'keeps-no-open-calls',
    ['approval.ask', 'approval.deferred', 'loop.follow-up'],
    ['host.keep({ history: run.history, open: run.open });', 'host.keep({ history: run.history });'],
  ),
  // The deadline passes unnoticed during a long wait before a retry.
  fault(
    'back-off-ignores-deadline',
    ['loop.retry', 'loop.deadline'],
    ['undefined, { signal: run.signal });', 'undefined, { signal: run.host.signal });'],
  ),
  // A cancel rolls back the prompt and the tools that already ran, so the next prompt knows nothing of them.
  fault(
    'cancel-rolls-back-finished-work',
    ['loop.cancellation', 'loop.follow-up'],
    [
      'host.keep({ history: run.history,',
      "if (ending.stop.kind === 'cancelled') run.history.length = Math.max(0, run.history.findLastIndex(({ role }) => role === 'user')); host.keep({ history: run.history,",
    ],
  ),
  // Retries are counted over the run, so scattered failures that each recover end it.
  fault(
    'retry-budget-spans-turns',
    ['loop.retry'],
    [
      'for (let retries = 0; ; retries++) {',
      'for (let retries = run.retries ?? 0; ; run.retries = ++retries) {',
    ],
  ),
  // The cap on the back-off also cuts short the wait that the provider asked for.
  fault(
    'caps-retry-after',
    ['loop.retry'],
    ['Math.max(backOff, error.waitMs)', 'Math.min(Math.max(backOff, error.waitMs), 8000)'],
  ),
  // A gateway's HTML error page breaks the parser, and the wait that it asked for is lost.
  fault(
    'error-body-assumed-json',
    ['loop.retry'],
    ['await response.text()', 'JSON.stringify(await response.json())'],
  ),
  // The thoughts of a broken attempt are replayed with those of its retry.
  fault(
    'thoughts-survive-a-retry',
    [MESSAGES, 'loop.retry', 'loop.stream-retry', 'loop.reasoning-replay'],
    [
      "const reply = { text: '', thoughts: [], calls: [] };",
      "const reply = { text: '', thoughts: (request.thoughts ??= []), calls: [] };",
    ],
  ),
  // Keep-alive comments do not count as life, so a slow but healthy stream is cut.
  fault(
    'comments-do-not-reset-idle',
    ['loop.stream-retry'],
    ['onChunk();', ''],
    ["yield data.join('\\n');", "onChunk(); yield data.join('\\n');"],
  ),
  // Runs share one decoder, so a split character of one stream spoils another.
  fault(
    'decoder-shared-between-runs',
    [],
    ['const decoder = new TextDecoder();', 'const decoder = (eventsIn.decoder ??= new TextDecoder());'],
  ),
  // A CRLF that is split between two chunks leaves a stray CR, and events run together.
  fault(
    'crlf-normalised-per-chunk',
    [],
    [
      'decoder.decode(bytes, { stream: true }))',
      "decoder.decode(bytes, { stream: true }).replaceAll('\\r\\n', '\\n'))",
    ],
    ["lines.map((each) => each.replace(/\\r$/, ''))", 'lines'],
  ),
  // An answer that mentions the end marker loses that piece.
  fault('done-marker-matched-anywhere', [], ["data !== '[DONE]'", "!data.includes('[DONE]')"]),
  // When one chunk carries several calls, only the first is read.
  fault(
    'reads-one-call-per-chunk',
    [],
    ['of delta.tool_calls ?? []', 'of delta.tool_calls?.slice(0, 1) ?? []'],
  ),
  // A piece of the arguments that is only white space is dropped, which changes a string in them.
  fault(
    'drops-blank-argument-pieces',
    [MESSAGES],
    [
      "if (delta?.type === 'input_json_delta')",
      "if (delta?.type === 'input_json_delta' && delta.partial_json.trim())",
    ],
  ),
  // A second text block replaces the first.
  fault(
    'keeps-only-last-text-block',
    [MESSAGES],
    [
      "if (delta?.type === 'text_delta')",
      "if (block?.type === 'text') reply.text = block.text ?? ''; if (delta?.type === 'text_delta')",
    ],
  ),
  // A signed thought with no visible text is not handed back.
  fault(
    'drops-signed-empty-thoughts',
    [MESSAGES, 'loop.reasoning-replay'],
    [
      '[...entry.thoughts, ...said, ...uses]',
      '[...entry.thoughts.filter((each) => each.thinking || each.data), ...said, ...uses]',
    ],
  ),
  // White space before a call goes back as a blank text block, which the provider rejects.
  fault(
    'replays-blank-text-block',
    [MESSAGES],
    ['const said = entry.text.trim() ?', 'const said = entry.text ?'],
  ),
  // Unparsable arguments go back without an input, which the provider rejects.
  fault(
    'replays-bad-call-without-input',
    [MESSAGES, 'loop.argument-feedback'],
    ['input: input ?? {},', 'input,'],
  ),
  // A prompt that repeats the one before it, such as "go on", is dropped even though that one was answered.
  fault(
    'drops-a-repeated-prompt',
    ['loop.follow-up'],
    [
      "run.history.push({ role: 'user', text: input });",
      "if (run.history.findLast(({ role }) => role === 'user')?.text !== input) run.history.push({ role: 'user', text: input });",
    ],
  ),
  // A follow-up is sent with the first prompt's instructions, though the host has changed them.
  fault(
    'follow-up-keeps-old-instructions',
    ['loop.follow-up'],
    [
      'const run = { params, host,',
      'params = { ...params, instructions: host.earlier?.instructions ?? params.instructions }; const run = { params, host,',
    ],
    [
      'host.keep({ history: run.history,',
      'host.keep({ instructions: params.instructions, history: run.history,',
    ],
  ),
  // An argument that is null on purpose, to clear a field, never reaches the tool.
  fault(
    'strips-null-arguments',
    [],
    [
      "JSON.parse(text || '{}')",
      "JSON.parse(text || '{}', (key, each) => (each === null ? undefined : each))",
    ],
  ),
  // A result loses its leading indentation and its last line break.
  fault('trims-tool-results', [], ['text.toWellFormed() ||', 'text.toWellFormed().trim() ||']),
  // A structured result that has an `output` field is cut down to that field.
  fault(
    'unwraps-result-twice',
    [],
    [
      "const text = typeof output === 'string' ? output : JSON.stringify(output);",
      "const value = output?.output ?? output; const text = typeof value === 'string' ? value : JSON.stringify(value);",
    ],
  ),
  // A temperature of zero is not sent on the second wire.
  fault(
    'drops-zero-temperature-on-messages',
    [MESSAGES, 'loop.sampling'],
    [
      'temperature: sampling.temperature, top_p: sampling.top_p, max_tokens:',
      'temperature: sampling.temperature || undefined, top_p: sampling.top_p, max_tokens:',
    ],
  ),
  // Tokens written to the cache do not count towards the input ceiling.
  fault(
    'input-ceiling-omits-cache-writes',
    [MESSAGES, 'loop.token-ceiling'],
    ["'max_input_tokens', totals.input]", "'max_input_tokens', totals.input - totals.written]"],
  ),
  // Cached tokens whose rate is zero are charged at the full input rate.
  fault(
    'free-cache-rate-falls-back',
    ['loop.unpriced'],
    [
      'charge(usage.cached, rates.cached_input_usd_per_mtok)',
      'charge(usage.cached, rates.cached_input_usd_per_mtok === 0 ? rates.input_usd_per_mtok : rates.cached_input_usd_per_mtok)',
    ],
  ),
  // A truncated turn with calls goes past the ceilings, so a model that keeps being cut spends without bound.
  fault(
    'truncated-turn-skips-ceilings',
    ['loop.token-ceiling', 'loop.typed-stops'],
    ['checkCeilings(run);', ''],
    [
      "if (wasCut) closeOpenCalls(run, 'the response was truncated');",
      "if (wasCut) { closeOpenCalls(run, 'the response was truncated'); continue; } checkCeilings(run); if (false);",
    ],
  ),
  // A key that an error inside a stream quotes reaches the host.
  fault(
    'redacts-only-http-errors',
    ['loop.key-redaction'],
    ["error.message.replaceAll(params.model.api_key, '[key]')", 'error.message'],
    ['await response.text()', "(await response.text()).replaceAll(request.key, '[key]')"],
  ),
  // The event for a retry quotes the provider's error with the key still in it.
  fault(
    'retry-event-leaks-the-key',
    ['loop.retry', 'loop.events', 'loop.key-redaction'],
    ["reason: 'transient',", 'reason: error.message,'],
  ),
];
