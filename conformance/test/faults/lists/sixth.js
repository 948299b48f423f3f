// Written by a model that had seen the loop, and neither the fixtures nor another list.
import { fault } from '../fault.js';

const MESSAGES = 'wire.anthropic-messages';

export default [
  // After one call is allowed, later calls to that tool run unasked, whatever their arguments.
  fault(
    'remembers-approval-by-tool-name',
    ['approval.ask'],
    [
      'const question = {',
      "if (run.granted?.has(call.name)) return { decision: 'allow' }; const question = {",
    ],
    ['const time_left_ms =', '(run.granted ??= new Set()).add(call.name); const time_left_ms ='],
  ),
  // With a ceiling of medium or high, destructive calls run unasked, because the words are compared.
  fault(
    'raised-ceiling-compares-words',
    ['approval.ask', 'approval.ceiling'],
    [
      'RISKS.indexOf(tool.risk) <= RISKS.indexOf(approve_up_to)',
      "tool.risk === 'low' || (approve_up_to !== 'low' && tool.risk <= approve_up_to)",
    ],
  ),
  // A denial given on resuming also falls on the calls behind it, which nobody was asked about.
  fault(
    'resumed-denial-covers-the-rest',
    ['approval.ask', 'approval.deferred'],
    ['decided = undefined;', "if (decided?.decision === 'allow') decided = undefined;"],
  ),
  // The reason of a denial that comes with a resumption never reaches the model.
  fault(
    'resumed-denial-loses-its-reason',
    ['approval.ask', 'approval.deferred', 'approval.reasons'],
    ['await performOpenCalls(run, resume);', 'await performOpenCalls(run, { decision: resume.decision });'],
  ),
  // An approval is honoured although the tool's schema or risk has changed since it was asked for.
  fault(
    'checkpoint-compares-tool-names-only',
    ['approval.ask', 'approval.deferred'],
    [
      'JSON.stringify([tools, instructions, limits])',
      'JSON.stringify([tools.map(({ name }) => name), instructions, limits])',
    ],
  ),
  // The checkpoint that the host stores holds the API key.
  fault(
    'checkpoint-holds-the-key',
    ['approval.ask', 'approval.deferred'],
    [
      'totals, settings: settingsOf(params) };',
      'totals, model: params.model, settings: settingsOf(params) };',
    ],
  ),
  // The cache counts from before a deferral are missing from the resumed run's usage.
  fault(
    'checkpoint-drops-cache-counts',
    ['approval.ask', 'approval.deferred', 'loop.unreported-usage'],
    [
      'open: run.open, totals, settings',
      'open: run.open, totals: { turns: totals.turns, input: totals.input, output: totals.output, cost: totals.cost }, settings',
    ],
  ),
  // Thinking is lost across a deferral, so the tool turn goes back without its signed blocks.
  fault(
    'checkpoint-drops-thinking',
    [MESSAGES, 'approval.ask', 'approval.deferred', 'loop.reasoning-replay'],
    [
      'ending.checkpoint = { history: run.history,',
      'ending.checkpoint = { history: run.history.map((entry) => ({ ...entry, thoughts: [] })),',
    ],
  ),
  // The deadline does not end a run that waits for the approver.
  fault(
    'approval-wait-ignores-deadline',
    ['approval.ask', 'loop.deadline'],
    ['return untilAborted(run, asked);', 'return untilAborted(run.host, asked);'],
  ),
  // The time that the approver took is not taken off what the tool is told it has left.
  fault(
    'time-left-read-before-approval',
    ['approval.ask', 'loop.deadline', 'loop.time-left'],
    ['const answer = decided ??', 'const now = Date.now(); const answer = decided ??'],
    ['run.deadline - Date.now()', 'run.deadline - now'],
  ),

  // A run sleeps through its deadline while it waits to retry.
  fault(
    'back-off-ignores-deadline',
    ['loop.retry', 'loop.deadline'],
    ['undefined, { signal: run.signal });', 'undefined, { signal: run.host.signal });'],
  ),
  // A call that was cancelled while it ran is told to the model as one that never ran.
  fault(
    'interrupted-call-said-not-to-have-run',
    ['loop.cancellation', 'loop.follow-up'],
    [
      "return untilAborted(run, running).catch(() => failure('It was interrupted, and may have had its effect.'));",
      'return untilAborted(run, running);',
    ],
  ),
  // A prompt that got no reply before the run ended is overwritten by the next one.
  fault(
    'next-prompt-replaces-unanswered-one',
    ['loop.follow-up'],
    [
      "run.history.push({ role: 'user', text: input });",
      "if (run.history.at(-1)?.role === 'user') run.history.pop(); run.history.push({ role: 'user', text: input });",
    ],
  ),
  // A failed run is rolled back, so the model no longer knows of tools that had their effect.
  fault(
    'failed-run-forgets-its-calls',
    ['loop.follow-up'],
    [
      'host.keep({ history: run.history, open: run.open });',
      "host.keep({ history: ending.stop.kind === 'failed' ? run.history.slice(0, run.history.findLastIndex(({ role }) => role === 'user') + 1) : run.history, open: run.open });",
    ],
  ),

  // Retries are counted over the run, so failures on separate turns use each other's allowance.
  fault(
    'retries-counted-over-the-run',
    ['loop.retry'],
    [
      'retries >= (timing.max_retries ?? 3)',
      '(run.failures = (run.failures ?? 0) + 1) > (timing.max_retries ?? 3)',
    ],
  ),
  // The cap on the back-off also cuts a longer Retry-After short.
  fault(
    'retry-after-is-capped',
    ['loop.retry'],
    ['Math.max(backOff, error.waitMs)', 'Math.min(Math.max(backOff, error.waitMs), 8000)'],
  ),
  // Retry-After is not heeded on a 503 or 529.
  fault(
    'retry-after-only-on-429',
    ['loop.retry'],
    [
      "Number(headers.get('retry-after') ?? 0) * 1000",
      "status === 429 ? Number(headers.get('retry-after') ?? 0) * 1000 : 0",
    ],
  ),
  // A gateway's timeout, 504, is missing from the statuses that are retried.
  fault(
    'gateway-timeout-not-retried',
    ['loop.retry'],
    ['status >= 500', '[500, 502, 503, 529].includes(status)'],
  ),
  // A provider that never sends its headers hangs the run, as the idle limit starts after them.
  fault(
    'idle-limit-starts-after-headers',
    ['loop.retry', 'loop.stream-retry'],
    ['const idle = setTimeout(() => silence.abort(), timing.idle_ms ?? 180_000);', 'let idle;'],
    [
      "const reply = { text: '', thoughts: [], calls: [] };",
      "idle = setTimeout(() => silence.abort(), timing.idle_ms ?? 180_000); const reply = { text: '', thoughts: [], calls: [] };",
    ],
  ),
  // A stream that is kept alive by comments or one slow event is given up as silent.
  fault(
    'idle-limit-refreshed-by-events-only',
    ['loop.retry', 'loop.stream-retry'],
    ['onChunk();', ''],
    ["yield data.join('\\n');", "onChunk(); yield data.join('\\n');"],
  ),
  // Thinking from a stream that broke is sent back together with that of the retry.
  fault(
    'retry-keeps-broken-thinking',
    [MESSAGES, 'loop.retry', 'loop.stream-retry', 'loop.reasoning-replay'],
    [
      "const reply = { text: '', thoughts: [], calls: [] };",
      "const reply = { text: '', thoughts: (request.thoughts ??= []), calls: [] };",
    ],
  ),

  // Runs that stream at once share a decoder, and a character split between chunks is spoilt.
  fault(
    'runs-share-a-decoder',
    [],
    ['const decoder = new TextDecoder();', 'const decoder = (eventsIn.decoder ??= new TextDecoder());'],
  ),
  // A line separator in the model's text cuts the event short, and the run fails.
  fault(
    'data-line-ends-at-unicode-separator',
    [],
    [
      "if (line.startsWith('data:')) data.push(line.slice(5).replace(/^ /, ''));",
      'const field = /^data: ?(.*)/.exec(line); if (field) data.push(field[1]);',
    ],
  ),
  // Any event whose text mentions [DONE] is thrown away.
  fault('done-marker-matched-anywhere', [], ["data !== '[DONE]'", "!data.includes('[DONE]')"]),
  // Of several calls in one chunk only the first is read.
  fault('one-call-per-chunk', [], ['of delta.tool_calls ?? [])', 'of delta.tool_calls?.slice(0, 1) ?? [])']),
  // A piece of the arguments that is only white space is dropped, which changes a string value.
  fault(
    'blank-argument-piece-dropped',
    [MESSAGES],
    [
      "if (delta?.type === 'input_json_delta')",
      "if (delta?.type === 'input_json_delta' && delta.partial_json.trim())",
    ],
  ),
  // With two thinking blocks in a reply, every signature lands on the first.
  fault(
    'signature-goes-to-first-thought',
    [MESSAGES, 'loop.reasoning-replay'],
    [
      'reply.thoughts.at(-1).signature =',
      "reply.thoughts.find(({ type }) => type === 'thinking').signature =",
    ],
  ),
  // Of several text blocks in a reply only the last is kept.
  fault(
    'new-text-block-replaces-earlier',
    [MESSAGES],
    [
      "if (delta?.type === 'text_delta')",
      "if (block?.type === 'text') reply.text = block.text; if (delta?.type === 'text_delta')",
    ],
  ),

  // Arguments that are null are stripped before the tool gets them.
  fault(
    'null-arguments-stripped',
    [],
    ["JSON.parse(text || '{}')", "JSON.parse(text || '{}', (key, each) => each ?? undefined)"],
  ),
  // Without the Unicode flag the clean-up of lone surrogates destroys every emoji in a result.
  fault(
    'result-loses-astral-characters',
    [],
    ['text.toWellFormed()', "text.replace(/[\\uD800-\\uDFFF]/g, '\\uFFFD')"],
  ),
  // Ids that need mending in one reply all get the same new id.
  fault(
    'mended-ids-collide',
    [],
    ['const calls = reply.calls.map(', 'const size = used.size; const calls = reply.calls.map('],
    ['{used.size}_new', '{size}_new'],
  ),
  // A temperature of zero is not sent on the Messages wire.
  fault(
    'messages-drops-zero-temperature',
    [MESSAGES, 'loop.sampling'],
    [
      'temperature: sampling.temperature, top_p: sampling.top_p, max_tokens:',
      'temperature: sampling.temperature || undefined, top_p: sampling.top_p, max_tokens:',
    ],
  ),
  // Keywords at the top of a schema, such as $defs and additionalProperties, are lost on the Messages wire.
  fault(
    'messages-rebuilds-the-schema',
    [MESSAGES, 'loop.whole-schemas'],
    [
      '=> ({ name, description, input_schema })),',
      "=> ({ name, description, input_schema: { type: 'object', properties: input_schema.properties, required: input_schema.required } })),",
    ],
  ),
  // The calls of a reply that was filtered or refused run all the same.
  fault(
    'filtered-calls-still-run',
    ['loop.typed-stops'],
    ['else if (reply.finish) throw', 'else if (reply.finish && reply.calls.length === 0) throw'],
  ),

  // The turn ceiling counts earlier prompts' turns, so a follow-up stops too soon.
  fault(
    'turn-ceiling-counts-the-conversation',
    ['loop.turn-ceiling', 'loop.follow-up'],
    [
      'run.totals.turns >= limits.max_turns',
      "run.history.filter(({ role }) => role === 'assistant').length >= limits.max_turns",
    ],
  ),
  // Cached tokens do not count towards the input ceiling.
  fault(
    'input-ceiling-skips-cached',
    ['loop.token-ceiling'],
    ["'max_input_tokens', totals.input]", "'max_input_tokens', totals.input - totals.cached]"],
  ),
  // Tokens written to the cache are reported for the last turn only.
  fault(
    'cache-writes-not-summed',
    [MESSAGES, 'loop.unreported-usage'],
    ['totals.written += reply', 'totals.written = reply'],
  ),
  // A rate of zero is taken for a missing one, so a free kind of token makes the cost unknown.
  fault(
    'zero-rate-is-unpriced',
    ['loop.unpriced'],
    ['Math.round(rate * 1e6)', 'Math.round((rate || Number.NaN) * 1e6)'],
  ),
  // The first rates seen for a model price every later run in the process.
  fault(
    'rates-cached-across-runs',
    ['loop.unpriced'],
    [
      'const rates = prices?.models[model];',
      'const rates = prices?.models[model] && ((priceOf.cache ??= {})[model] ??= prices.models[model]);',
    ],
  ),
  // The retry event quotes the provider's error with the key still in it.
  fault(
    'retry-event-quotes-the-key',
    ['loop.retry', 'loop.events', 'loop.key-redaction'],
    ["reason: 'transient',", "reason: 'transient', message: error.message,"],
  ),
];
