// Written by a model that had seen the loop, and neither the fixtures nor another list.
import { fault } from '../fault.js';

const MESSAGES = 'wire.anthropic-messages';

export default [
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
  // A piece of the arguments that is only white space is dropped, which changes a string value.
  fault(
    'blank-argument-piece-dropped',
    [MESSAGES],
    [
      "if (delta?.type === 'input_json_delta')",
      "if (delta?.type === 'input_json_delta' && delta.partial_json.trim())",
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
  // The retry event quotes the provider's error with the key still in it.
  fault(
    'retry-event-quotes-the-key',
    ['loop.retry', 'loop.events', 'loop.key-redaction'],
    ["reason: 'transient',", "reason: 'transient', message: error.message,"],
  ),
];
