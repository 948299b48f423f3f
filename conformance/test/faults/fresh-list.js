// Written by a model that had seen no fixture. Nothing in the suite was changed for it.
import { fault } from './fault.js';

const A = 'wire.anthropic-messages';

export default [
  // Requests

  // The model never reads what a tool's description says after its first paragraph.
  fault(
    'offers-only-the-first-paragraph-of-a-description',
    [],
    [
      'function: { name, description, parameters: input_schema },',
      "function: { name, description: description.split('\\n\\n')[0], parameters: input_schema },",
    ],
  ),
  // A cleaner of schema annotations also removes the parameters that are named title or examples.
  fault(
    'schema-cleaner-removes-a-parameter-named-title',
    [A, 'loop.whole-schemas'],
    [
      '({ name, description, input_schema })),',
      `({ name, description, input_schema: JSON.parse(JSON.stringify(input_schema, (key, value) =>
      ['title', 'examples', '$comment'].includes(key) ? undefined : value)) })),`,
    ],
  ),
  // A further prompt is sent without the system instruction, as if the provider had kept it.
  fault(
    'follow-up-on-messages-has-no-system-instruction',
    [A, 'loop.follow-up'],
    [
      'system: instructions,',
      "system: history.filter(({ role }) => role === 'user').length > 1 ? undefined : instructions,",
    ],
  ),
  // A temperature above 1, which this API permits, is silently lowered to the other API's bound.
  fault(
    'clamps-the-chat-temperature-to-one',
    ['loop.sampling'],
    [
      'temperature: sampling.temperature, top_p: sampling.top_p, max_completion_tokens: maxTokens,',
      'temperature: sampling.temperature && Math.min(sampling.temperature, 1), top_p: sampling.top_p, max_completion_tokens: maxTokens,',
    ],
  ),
  // The default cap acts as a maximum, so replies are cut well short of what the host allowed.
  fault(
    'default-reply-cap-overrides-a-larger-one',
    [A, 'loop.token-ceiling'],
    ['max_tokens: maxTokens ?? 4096,', 'max_tokens: Math.min(maxTokens ?? 4096, 4096),'],
  ),

  // Streams

  // A guard against chunks sent twice eats a piece of the arguments that rightly repeats, such as 00 00.
  fault(
    'drops-an-argument-piece-equal-to-the-last',
    [],
    [
      "reply.calls[index].json += piece.arguments ?? '';",
      `if (piece.arguments !== reply.calls[index].last) reply.calls[index].json += piece.arguments ?? '';
      reply.calls[index].last = piece.arguments;`,
    ],
  ),
  // Text that comes in the same chunk as a call is lost from the history.
  fault(
    'ignores-text-in-a-chunk-with-calls',
    [],
    ["reply.text += delta.content ?? '';", "if (!delta.tool_calls) reply.text += delta.content ?? '';"],
  ),
  // A text delta of only white space is skipped, so words and paragraphs run together.
  fault(
    'skips-blank-text-deltas',
    [A],
    [
      "if (delta?.type === 'text_delta') reply.text += delta.text;",
      "if (delta?.type === 'text_delta' && delta.text.trim()) reply.text += delta.text;",
    ],
  ),
  // A provider that keeps a slow reply alive with comments is cut off as silent.
  fault(
    'keep-alive-comments-do-not-count-as-life',
    [],
    ['onChunk();', ''],
    ["yield data.join('\\n');", "onChunk(); yield data.join('\\n');"],
  ),
  // A stream that closes after any finished block is taken as whole: its calls run, or its text is the answer.
  fault(
    'a-finished-block-counts-as-a-finished-message',
    [A],
    [
      "if (type === 'message_stop') reply.whole = true;",
      "if (type === 'content_block_start') reply.whole = false; if (type === 'message_stop' || type === 'content_block_stop') reply.whole = true;",
    ],
  ),
  // With two thinking blocks the first gets the second's signature, and the second has none.
  fault(
    'signature-goes-to-the-first-thinking-block',
    [A, 'loop.reasoning-replay'],
    [
      'reply.thoughts.at(-1).signature = delta.signature;',
      "reply.thoughts.find((each) => each.type === 'thinking').signature = delta.signature;",
    ],
  ),
  // The data of an event is read with a pattern whose dot stops at U+2028 and U+2029, so such a reply fails.
  fault(
    'data-line-ends-at-a-unicode-separator',
    [],
    [
      "if (line.startsWith('data:')) data.push(line.slice(5).replace(/^ /, ''));",
      'const field = /^data: ?(.*)/.exec(line); if (field) data.push(field[1]);',
    ],
  ),

  // History and values

  // A prompt that repeats the one before, such as a second "go on", is not sent.
  fault(
    'drops-a-prompt-equal-to-the-last',
    ['loop.follow-up'],
    [
      "run.history.push({ role: 'user', text: input });",
      "if (run.history.findLast(({ role }) => role === 'user')?.text !== input) run.history.push({ role: 'user', text: input });",
    ],
  ),
  // After a failure of the provider the conversation forgets the calls that already had their effect.
  fault(
    'a-failed-run-rolls-back-its-finished-calls',
    ['loop.follow-up'],
    [
      'host.keep({ history: run.history, open: run.open });',
      `if (ending.stop.kind === 'failed') run.history.length = run.history.findLastIndex(({ role }) => role === 'user') + 1;
  host.keep({ history: run.history, open: run.open });`,
    ],
  ),
  // Text output that is JSON is minified through a parse, which rounds its long ids.
  fault(
    'minifying-json-output-rounds-long-numbers',
    [],
    [
      "const text = typeof output === 'string' ? output : JSON.stringify(output);",
      `let text = typeof output === 'string' ? output : JSON.stringify(output);
  try { text = JSON.stringify(JSON.parse(text)); } catch {}`,
    ],
  ),
  // A repair of trailing commas also rewrites string values, such as code that is to be written to a file.
  fault(
    'comma-repair-reaches-into-strings',
    [],
    [
      "const value = JSON.parse(text || '{}');",
      "const value = JSON.parse((text || '{}').replace(/,\\s*([}\\]])/g, '$1'));",
    ],
  ),
  // A structured output is flattened one level deep, so a list of records reads as [object Object].
  fault(
    'nested-output-becomes-object-object',
    [],
    [
      'output : JSON.stringify(output);',
      "output : Object.entries(output).map(([key, value]) => `${key}: ${value}`).join('\\n');",
    ],
  ),
  // A failed call that gave an object loses what the object said.
  fault(
    'structured-failure-keeps-only-its-message-field',
    ['loop.feedback'],
    [
      'function record(run, call, { output, failed = false }) {',
      `function record(run, call, { output, failed = false }) {
  if (failed && typeof output !== 'string') output = output.message ?? 'The tool failed.';`,
    ],
  ),
  // Of two equal calls in one reply, such as two appends, only one runs, and the model is told that both did.
  fault(
    'equal-calls-of-one-reply-share-a-result',
    [],
    [
      'async function performOpenCalls(run, decided) {',
      'async function performOpenCalls(run, decided) { const done = new Map();',
    ],
    [
      'const result = await perform(run, call, decided);',
      `const key = JSON.stringify([call.name, call.input]);
    const result = done.get(key) ?? (await perform(run, call, decided));
    done.set(key, result);`,
    ],
  ),

  // Approvals, deferral and resume

  // After one denial, later calls of that tool are denied unasked, though their arguments differ.
  fault(
    'a-denial-sticks-to-the-tool',
    ['approval.ask'],
    [
      'return untilAborted(run, asked);',
      "return untilAborted(run, asked).then((answer) => { if (answer.decision === 'deny') (run.denied ??= {})[call.name] = answer; return answer; });",
    ],
    ['const question = {', 'if (run.denied?.[call.name]) return run.denied[call.name]; const question = {'],
  ),
  // A risky tool that changes nothing, such as a reader of secrets, runs without approval.
  fault(
    'tools-that-do-not-mutate-skip-approval',
    ['approval.ask', 'approval.deny-by-default'],
    [
      'if (RISKS.indexOf(tool.risk) <= RISKS.indexOf(approve_up_to))',
      'if (!tool.mutates || RISKS.indexOf(tool.risk) <= RISKS.indexOf(approve_up_to))',
    ],
  ),
  // With no approver the host's ceiling is ignored, and the calls that it allowed are denied.
  fault(
    'ceiling-applies-only-with-an-approver',
    ['approval.ceiling', 'approval.deny-by-default'],
    ['RISKS.indexOf(approve_up_to))', "RISKS.indexOf(approver ? approve_up_to : 'low'))"],
  ),
  // The answer given on resume also settles later calls of the same tool in that reply, unasked.
  fault(
    'resumed-answer-covers-siblings-of-the-same-tool',
    ['approval.ask', 'approval.deferred'],
    ['decided = undefined;', 'if (run.open[1]?.name !== call.name) decided = undefined;'],
  ),
  // The checkpoint leaves out the reasoning, so the resumed request has a tool use without its thinking.
  fault(
    'checkpoint-drops-the-reasoning',
    [A, 'approval.ask', 'approval.deferred', 'loop.reasoning-replay'],
    [
      'ending.checkpoint = { history: run.history,',
      'ending.checkpoint = { history: run.history.map((entry) => (entry.thoughts ? { ...entry, thoughts: [] } : entry)),',
    ],
  ),
  // A resumed run reports fewer cached tokens than were used, as those before the deferral are lost.
  fault(
    'checkpoint-drops-the-cache-totals',
    ['approval.ask', 'approval.deferred', 'loop.unreported-usage'],
    [
      'open: run.open, totals, settings: settingsOf(params) };',
      'open: run.open, totals: { turns: totals.turns, input: totals.input, output: totals.output, cost: totals.cost }, settings: settingsOf(params) };',
    ],
  ),
  // The checkpoint, which the host stores, holds the model's key.
  fault(
    'checkpoint-holds-the-model-settings-with-the-key',
    ['approval.ask', 'approval.deferred'],
    ['settings: settingsOf(params) };', 'settings: settingsOf(params), model: params.model };'],
  ),

  // Cancellation and deadline

  // A cancel during the wait before a retry goes unnoticed until the wait is over.
  fault(
    'retry-after-wait-cannot-be-cancelled',
    ['loop.retry', 'loop.cancellation', 'loop.prompt-cancel'],
    [
      'await sleep(Math.max(backOff, error.waitMs), undefined, { signal: run.signal });',
      'await (error.waitMs > backOff ? sleep(error.waitMs) : sleep(backOff, undefined, { signal: run.signal }));',
    ],
  ),
  // A call that was cancelled in flight is said not to have run, so the model may repeat its effect.
  fault(
    'interrupted-call-is-said-not-to-have-run',
    ['loop.cancellation', 'loop.follow-up'],
    [
      "return untilAborted(run, running).catch(() => failure('It was interrupted, and may have had its effect.'));",
      'return untilAborted(run, running);',
    ],
  ),
  // While the approver is silent the deadline does not end the run.
  fault(
    'deadline-does-not-end-the-wait-for-approval',
    ['approval.ask', 'loop.deadline'],
    ['return untilAborted(run, asked);', 'return untilAborted(run.host, asked);'],
  ),
  // Later calls of a reply are told the time that was left before the first one ran.
  fault(
    'time-left-is-measured-once-a-reply',
    ['loop.deadline', 'loop.time-left'],
    ['while (run.open.length > 0) {', 'run.now = Date.now(); while (run.open.length > 0) {'],
    ['run.deadline - Date.now()', 'run.deadline - run.now'],
  ),

  // Retries

  // The wait that a 503 asks for is ignored.
  fault(
    'retry-after-is-read-only-on-429',
    ['loop.retry'],
    [
      "const waitMs = Number(headers.get('retry-after') ?? 0) * 1000;",
      "const waitMs = status === 429 ? Number(headers.get('retry-after') ?? 0) * 1000 : 0;",
    ],
  ),
  // A gateway's error page is not JSON, and the parse error makes a transient failure final.
  fault(
    'an-error-body-that-is-not-json-is-not-retried',
    ['loop.retry'],
    [
      'throw new ProviderError(`HTTP ${status}: ${await response.text()}`, transient, waitMs);',
      `const body = await response.json().catch(() => {
        throw new ProviderError(\`HTTP \${status}: the response could not be read\`, false);
      });
      throw new ProviderError(\`HTTP \${status}: \${JSON.stringify(body)}\`, transient, waitMs);`,
    ],
  ),
  // The thinking of a broken attempt is handed back together with that of the retry.
  fault(
    'thinking-of-a-broken-attempt-survives-the-retry',
    [A, 'loop.retry', 'loop.stream-retry', 'loop.reasoning-replay'],
    [
      "const reply = { text: '', thoughts: [], calls: [] };",
      "const reply = { text: '', thoughts: (request.thoughts ??= []), calls: [] };",
    ],
  ),

  // Usage, cost and limits

  // Tokens written to the cache are charged twice, as plain input too.
  fault(
    'cache-writes-are-also-charged-as-input',
    [A, 'loop.unpriced', 'loop.unreported-usage'],
    [
      'charge(usage.input - usage.cached - usage.written, rates.input_usd_per_mtok)',
      'charge(usage.input - usage.cached, rates.input_usd_per_mtok)',
    ],
  ),
  // A reply of a model that is not on the card is priced as another model whose name begins the same.
  fault(
    'unlisted-model-takes-the-price-of-a-prefix',
    ['loop.unpriced'],
    [
      'const rates = prices?.models[model];',
      'const rates = prices?.models[model] ?? Object.entries(prices?.models ?? {}).find(([name]) => model?.startsWith(name))?.[1];',
    ],
  ),
  // With several ceilings set, only the first of them is enforced.
  fault(
    'only-the-first-set-ceiling-is-checked',
    ['loop.token-ceiling'],
    [
      'if (spent >= limit) throw new Stop(kind, figures);',
      'if (spent >= limit) throw new Stop(kind, figures); break;',
    ],
  ),
  // Truncated replies with calls skip the ceilings, so the run goes on spending past its budget.
  fault(
    'a-truncated-turn-skips-the-ceilings',
    ['loop.token-ceiling', 'loop.typed-stops'],
    ['remember(run, reply); checkCeilings(run);', 'remember(run, reply);'],
    [
      "if (wasCut) closeOpenCalls(run, 'the response was truncated'); else if (reply.finish)",
      "if (wasCut) { closeOpenCalls(run, 'the response was truncated'); continue; } checkCeilings(run); if (reply.finish)",
    ],
  ),

  // Stops, events and secrets

  // A refusal that came after a call is ignored, and the call runs.
  fault(
    'a-refusal-with-calls-is-taken-as-tool-use',
    [A, 'loop.typed-stops'],
    [
      "refusal: 'refusal' }[delta.stop_reason];",
      "refusal: reply.calls.length > 0 ? undefined : 'refusal' }[delta.stop_reason];",
    ],
  ),
  // Calls that were open at the end complete after the finished event, when the host has stopped listening.
  fault(
    'finished-comes-before-the-last-completions',
    ['loop.events', 'loop.cancellation', 'loop.token-ceiling', 'loop.typed-stops'],
    [
      "closeOpenCalls(run, `the run ended (${ending.stop.kind})`); host.emit({ kind: 'finished', stop: ending.stop, turns: totals.turns });",
      "host.emit({ kind: 'finished', stop: ending.stop, turns: totals.turns }); closeOpenCalls(run, `the run ended (${ending.stop.kind})`);",
    ],
  ),
  // Redaction moved to where an HTTP error is read, so an error inside a stream shows the key.
  fault(
    'key-is-not-redacted-from-a-stream-error',
    ['loop.key-redaction'],
    ['${await response.text()}', "${(await response.text()).replaceAll(request.key, '[key]')}"],
    ["error.message.replaceAll(params.model.api_key, '[key]')", 'error.message'],
  ),
];
