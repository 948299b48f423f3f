// Written by a model that had seen the loop, and neither the fixtures nor another list.
// Three of its 40 are left out. The spec allows the calls of a turn to run in another order, and cut text to be
// dropped. A total that is not a number breaks the protocol, so its case is errored and not failed.
import { fault } from '../fault.js';

const A = 'wire.anthropic-messages';

export default [
  // After one denial, the later risky calls of that tool in the run are denied without asking.
  fault(
    'denial-sticks-to-the-tool',
    ['approval.ask'],
    [
      'return untilAborted(run, asked);',
      `run.denied ??= new Map();
  const answer = await untilAborted(run, asked);
  if (answer.decision === 'deny') run.denied.set(call.name, answer);
  return answer;`,
    ],
    [
      'const question = {',
      'if (run.denied?.has(call.name)) return run.denied.get(call.name);\n  const question = {',
    ],
  ),
  // With a ceiling of high, destructive calls run unasked, because the two share a rank.
  fault(
    'destructive-ranks-with-high',
    ['approval.ask', 'approval.ceiling'],
    [
      "const RISKS = ['low', 'medium', 'high', 'destructive'];",
      'const RISKS = { low: 0, medium: 1, high: 2, destructive: 2 };',
    ],
    ['RISKS.indexOf(tool.risk) <= RISKS.indexOf(approve_up_to)', 'RISKS[tool.risk] <= RISKS[approve_up_to]'],
  ),
  // A call that is denied on resuming runs anyway if the resumed run has a higher ceiling.
  fault(
    'ceiling-overrides-resumed-denial',
    ['approval.ask', 'approval.deferred', 'approval.ceiling'],
    [
      'const answer = decided ?? (await decide(run, call, tool));',
      "const gated = RISKS.indexOf(tool.risk) > RISKS.indexOf(run.params.approve_up_to ?? 'low');\n  const answer = (gated && decided) || (await decide(run, call, tool));",
    ],
  ),
  // A second deferral saves only what was spent since the first, so the totals come out too low.
  fault(
    'second-checkpoint-forgets-first-spend',
    ['approval.ask', 'approval.deferred', 'loop.unreported-usage'],
    [
      'open: run.open, totals, settings: settingsOf(params) };',
      'open: run.open, totals: Object.fromEntries(Object.entries(totals).map(([key, sum]) => [key, sum - (resume?.checkpoint.totals[key] ?? 0)])), settings: settingsOf(params) };',
    ],
  ),
  // An approval is carried out although the tool's schema or risk changed while it waited.
  fault(
    'resume-compares-only-tool-names',
    ['approval.ask', 'approval.deferred'],
    [
      'JSON.stringify([tools, instructions, limits])',
      'JSON.stringify([tools.map(({ name }) => name), instructions, limits])',
    ],
  ),
  // A follow-up after a resumed run has lost all that happened since the deferral.
  fault(
    'resumed-run-keeps-old-history',
    ['approval.ask', 'approval.deferred', 'loop.follow-up'],
    [
      'host.keep({ history: run.history, open: run.open });',
      'host.keep(resume ? { history: resume.checkpoint.history, open: resume.checkpoint.open } : { history: run.history, open: run.open });',
    ],
  ),
  // The deadline does not end a wait for the approver.
  fault(
    'approval-wait-outlasts-deadline',
    ['approval.ask', 'loop.deadline'],
    ['return untilAborted(run, asked);', 'return untilAborted(run.host, asked);'],
  ),
  // A tool is told the time that was left before the approver took a while.
  fault(
    'time-left-read-before-approval',
    ['approval.ask', 'loop.deadline', 'loop.time-left'],
    ['const time_left_ms = run.deadline && Math.max(1, run.deadline - Date.now());', ''],
    [
      'const answer = decided ??',
      'const time_left_ms = run.deadline && Math.max(1, run.deadline - Date.now());\n  const answer = decided ??',
    ],
  ),
  // A resumed run has no deadline.
  fault(
    'resumed-run-has-no-timer',
    ['approval.ask', 'approval.deferred', 'loop.deadline'],
    ['const timer = limits.max_duration_ms &&', 'const timer = !resume && limits.max_duration_ms &&'],
  ),
  // A cancel drops the results of the batch's finished calls, and the model is later told that they did not run.
  fault(
    'cancel-forgets-finished-calls',
    ['loop.cancellation', 'loop.follow-up'],
    [
      'closeOpenCalls(run, `the run ended (${ending.stop.kind})`);',
      `if (ending.stop.kind === 'cancelled' && run.open.length > 0) {
      const at = run.history.findLastIndex(({ role }) => role === 'assistant');
      run.history.length = at + 1;
      run.open = [...run.history[at].calls];
    }
    closeOpenCalls(run, \`the run ended (\${ending.stop.kind})\`);`,
    ],
  ),
  // The idle signal is made once for a request, so every retry after a silence is aborted at once.
  fault(
    'idle-abort-reused-by-retries',
    ['loop.retry', 'loop.stream-retry'],
    [
      'const silence = new AbortController();',
      'const silence = (request.silence ??= new AbortController());',
    ],
  ),
  // A Retry-After with a fraction, such as 0.8, is cut down, so the retry comes too early.
  fault(
    'retry-after-loses-fraction',
    ['loop.retry'],
    ["Number(headers.get('retry-after') ?? 0)", "Number.parseInt(headers.get('retry-after') ?? '0', 10)"],
  ),
  // An error page that is not JSON loses its status, so a permanent refusal is retried.
  fault(
    'non-json-error-is-retried',
    ['loop.retry'],
    ['${await response.text()}', '${JSON.stringify(await response.json())}'],
  ),
  // Keep-alive comments do not count as signs of life, so a healthy slow stream is given up.
  fault(
    'comments-do-not-refresh-idle',
    ['loop.retry', 'loop.stream-retry'],
    ['onChunk();', ''],
    ["yield data.join('\\n');", "onChunk();\n      yield data.join('\\n');"],
  ),
  // A line or paragraph separator inside a data line makes the event disappear.
  fault(
    'data-regex-misses-line-separator',
    [],
    [
      "if (line.startsWith('data:')) data.push(line.slice(5).replace(/^ /, ''));",
      'const field = /^data: ?(.*)$/.exec(line);\n      if (field) data.push(field[1]);',
    ],
  ),
  // An event whose text mentions [DONE] is dropped.
  fault('done-matched-anywhere', [], ["data !== '[DONE]'", "!data.includes('[DONE]')"]),
  // A piece of arguments that equals the piece before it is dropped as a duplicate.
  fault(
    'repeated-argument-piece-dropped',
    [],
    [
      "reply.calls[index].json += piece.arguments ?? '';",
      "if (piece.arguments !== reply.calls[index].last) reply.calls[index].json += piece.arguments ?? '';\n      reply.calls[index].last = piece.arguments;",
    ],
  ),
  // A piece of arguments that is only white space is dropped, so words in a value run together.
  fault(
    'blank-json-piece-dropped',
    [A],
    [
      "if (delta?.type === 'input_json_delta')",
      "if (delta?.type === 'input_json_delta' && delta.partial_json.trim())",
    ],
  ),
  // With two thinking blocks, the first gets the second's signature.
  fault(
    'signature-goes-to-first-thought',
    [A, 'loop.reasoning-replay'],
    [
      'reply.thoughts.at(-1).signature = delta.signature;',
      "reply.thoughts.find(({ type }) => type === 'thinking').signature = delta.signature;",
    ],
  ),
  // A signed thinking block with no text is not handed back.
  fault(
    'empty-signed-thought-dropped',
    [A, 'loop.reasoning-replay'],
    [
      '[...entry.thoughts, ...said, ...uses]',
      '[...entry.thoughts.filter((block) => block.thinking || block.data), ...said, ...uses]',
    ],
  ),
  // Nulls in the arguments are removed before the tool gets them.
  fault(
    'null-arguments-stripped',
    [],
    ["JSON.parse(text || '{}')", "JSON.parse(text || '{}', (_, each) => (each === null ? undefined : each))"],
  ),
  // A tool's object result that has an `output` field loses its other fields.
  fault(
    'object-result-unwrapped-twice',
    [],
    ['output : JSON.stringify(output);', 'output : JSON.stringify(output.output ?? output);'],
  ),
  // Indentation at the start of a tool's result, and its final newline, are lost.
  fault('tool-result-trimmed', [], ['text.toWellFormed() ||', 'text.toWellFormed().trim() ||']),
  // A prompt that repeats the previous prompt is not sent.
  fault(
    'repeated-prompt-dropped',
    ['loop.follow-up'],
    [
      "run.history.push({ role: 'user', text: input });",
      "if (run.history.findLast(({ role }) => role === 'user')?.text !== input) run.history.push({ role: 'user', text: input });",
    ],
  ),
  // A truncated reply with calls skips the ceilings, so the run spends beyond them.
  fault(
    'cut-reply-skips-ceilings',
    ['loop.typed-stops', 'loop.token-ceiling'],
    [
      'checkCeilings(run);',
      "if (reply.finish !== 'max_output_tokens' || reply.calls.length === 0) checkCeilings(run);",
    ],
  ),
  // Only the first ceiling that is set is checked.
  fault(
    'only-first-ceiling-checked',
    ['loop.token-ceiling'],
    [
      'if (spent >= limit) throw new Stop(kind, figures);',
      'if (spent >= limit) throw new Stop(kind, figures);\n    return;',
    ],
  ),
  // Rates are cached by model name, so a later run is priced from an earlier run's card.
  fault(
    'rates-cached-across-runs',
    ['loop.unpriced'],
    [
      'const rates = prices?.models[model];',
      'priceOf.known ??= {};\n  const rates = prices?.models[model] && (priceOf.known[model] ??= prices.models[model]);',
    ],
  ),
  // The reason of a retry tells the host the provider's error, with the key in it.
  fault(
    'retry-event-leaks-key',
    ['loop.retry', 'loop.events', 'loop.key-redaction'],
    ["reason: 'transient',", 'reason: error.message,'],
  ),
  // Only the error of an HTTP status is redacted, so a key that an error in the stream quotes gets out.
  fault(
    'stream-error-not-redacted',
    ['loop.key-redaction'],
    ["error.message.replaceAll(params.model.api_key, '[key]')", 'error.message'],
    ['${await response.text()}', "${(await response.text()).replaceAll(request.key, '[key]')}"],
  ),
];
