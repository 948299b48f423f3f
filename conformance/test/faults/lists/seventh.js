// Written by a model that had seen the loop, and neither the fixtures nor another list.
import { fault } from '../fault.js';

const A = 'wire.anthropic-messages';

export default [
  // A call that was allowed once runs again unasked when the model repeats it with the same arguments.
  fault(
    'an-approval-covers-the-identical-repeat',
    ['approval.ask'],
    [
      'return untilAborted(run, asked);',
      `const answer = await untilAborted(run, asked);
  if (answer.decision === 'allow') (run.allowed ??= new Set()).add(JSON.stringify([call.name, call.input]));
  return answer;`,
    ],
    [
      'const question = {',
      `if (run.allowed?.has(JSON.stringify([call.name, call.input]))) return { decision: 'allow' };
  const question = {`,
    ],
  ),
  // The approver sees long strings cut short, and so approves something other than what runs.
  fault(
    'the-approver-sees-a-preview',
    ['approval.ask'],
    [
      'arguments: call.input, risk: tool.risk };',
      `arguments: JSON.parse(JSON.stringify(call.input), (key, value) => (typeof value === 'string' ? value.slice(0, 1000) : value)), risk: tool.risk };`,
    ],
  ),
  // A denial without a reason is given the reason of an earlier denial.
  fault(
    'a-reason-sticks-to-the-next-denial',
    ['approval.ask', 'approval.reasons'],
    [
      "if (answer.decision !== 'allow') return failure(`The call was denied. ${answer.reason ?? ''}`);",
      "run.verdict = { ...run.verdict, ...answer };\n  if (answer.decision !== 'allow') return failure(`The call was denied. ${run.verdict.reason ?? ''}`);",
    ],
  ),
  // With no approver the host's raised ceiling is ignored, and calls under it are denied.
  fault(
    'the-ceiling-needs-an-approver',
    ['approval.ceiling', 'approval.deny-by-default'],
    [
      "const { approver, approve_up_to = 'low' } = run.params;",
      "const { approver } = run.params;\n  const approve_up_to = (approver && run.params.approve_up_to) || 'low';",
    ],
  ),
  // A denial given on resume also denies the other waiting calls, which nobody was asked about.
  fault(
    'a-resumed-denial-spreads',
    ['approval.ask', 'approval.deferred'],
    ['decided = undefined;', "if (decided?.decision === 'allow') decided = undefined;"],
  ),
  // A run that is deferred a second time forgets what it spent before the first deferral.
  fault(
    'a-second-checkpoint-holds-only-its-own-spend',
    ['approval.ask', 'approval.deferred', 'loop.unreported-usage'],
    [
      'open: run.open, totals, settings: settingsOf(params) };',
      `open: run.open, totals: { ...totals, input: totals.input - (resume?.checkpoint.totals.input ?? 0), output: totals.output - (resume?.checkpoint.totals.output ?? 0) }, settings: settingsOf(params) };`,
    ],
  ),
  // The checkpoint keeps the reasoning of the last turn only, so the earlier turns change on resume.
  fault(
    'a-checkpoint-sheds-older-reasoning',
    [A, 'approval.ask', 'approval.deferred', 'loop.reasoning-replay'],
    [
      'ending.checkpoint = { history: run.history,',
      `const last = run.history.findLast(({ role }) => role === 'assistant');
    ending.checkpoint = { history: run.history.map((entry) => (entry.thoughts && entry !== last ? { ...entry, thoughts: [] } : entry)),`,
    ],
  ),
  // An approval is honoured although the tool's schema has changed since it was asked for.
  fault(
    'the-fingerprint-ignores-schemas',
    ['approval.ask', 'approval.deferred'],
    [
      'JSON.stringify([tools, instructions, limits]);',
      'JSON.stringify([tools.map(({ name, description, risk, mutates }) => [name, description, risk, mutates]), instructions, limits]);',
    ],
  ),
  // A cost that was unknown before a deferral comes back as zero, and a partial sum is reported as the whole.
  fault(
    'an-unknown-cost-resumes-as-zero',
    ['approval.ask', 'approval.deferred', 'loop.unpriced'],
    ['[key, sum ?? Number.NaN]', "[key, sum ?? (key === 'cost' ? 0 : Number.NaN)]"],
  ),
  // The tool that a resumed run starts with is not told of the deadline.
  fault(
    'a-resumed-call-has-no-time-left',
    ['approval.ask', 'approval.deferred', 'loop.deadline', 'loop.time-left'],
    [
      'const time_left_ms = run.deadline && Math.max(1, run.deadline - Date.now());',
      'const time_left_ms = decided ? undefined : run.deadline && Math.max(1, run.deadline - Date.now());',
    ],
  ),
  // The deadline does not end the wait that a Retry-After header asked for.
  fault(
    'retry-after-outlasts-the-deadline',
    ['loop.retry', 'loop.deadline'],
    [
      'await sleep(Math.max(backOff, error.waitMs), undefined, { signal: run.signal });',
      `if (error.waitMs > backOff) await sleep(error.waitMs, undefined, { signal: run.host.signal });
      else await sleep(backOff, undefined, { signal: run.signal });`,
    ],
  ),
  // After a cancel, a call in flight with others waiting behind it is reported to the model as never having run.
  fault(
    'a-call-in-flight-did-not-run',
    ['loop.cancellation', 'loop.prompt-cancel', 'loop.follow-up'],
    [
      'const result = await perform(run, call, decided);',
      'const result = await perform(run, call, decided);\n    if (run.open.length > 1) run.signal.throwIfAborted();',
    ],
  ),
  // A cancelled run forgets the usage and cost of the turns that it had finished.
  fault(
    'a-cancelled-run-reports-no-cost',
    ['loop.cancellation', 'loop.unpriced'],
    [
      'return { ...ending, ...report(totals, params.prices) };',
      'if (host.signal.aborted) return { ...ending, turns: totals.turns };\n  return { ...ending, ...report(totals, params.prices) };',
    ],
  ),
  // An error response whose body stalls is waited for without end.
  fault(
    'an-error-body-has-no-idle-limit',
    ['loop.retry', 'loop.stream-retry'],
    [
      'const { status, headers } = response;',
      'clearTimeout(idle);\n      const { status, headers } = response;',
    ],
  ),
  // Pings do not count as signs of life, so a slow but live stream is given up.
  fault(
    'pings-do-not-reset-the-idle-limit',
    [A, 'loop.retry', 'loop.stream-retry'],
    [
      'eventsIn(response.body, () => idle.refresh())) {',
      `eventsIn(response.body, () => {})) {
      if (data !== '[DONE]' && JSON.parse(data).type === 'ping') continue;
      idle.refresh();`,
    ],
  ),
  // A Retry-After that is an HTTP date, or has a fraction, makes the loop fail and not retry.
  fault(
    'an-odd-retry-after-ends-the-retries',
    ['loop.retry'],
    [
      'if (!error.transient || retries >=',
      'if (!error.transient || !Number.isInteger(error.waitMs / 1000) || retries >=',
    ],
  ),
  // Only the first Retry-After of a turn is obeyed, so a longer second one is cut short.
  fault(
    'the-first-retry-after-is-kept',
    ['loop.retry'],
    [
      'await sleep(Math.max(backOff, error.waitMs),',
      'request.waitMs ||= error.waitMs;\n      await sleep(Math.max(backOff, request.waitMs),',
    ],
  ),
  // Reasoning from a stream that broke off is handed back along with that of the retry.
  fault(
    'a-retry-keeps-the-broken-reasoning',
    [A, 'loop.retry', 'loop.stream-retry', 'loop.reasoning-replay'],
    [
      "const reply = { text: '', thoughts: [], calls: [] };",
      "const reply = { text: '', thoughts: (request.thoughts ??= []), calls: [] };",
    ],
  ),
  // A permanent failure that follows a transient one is retried as well.
  fault(
    'only-the-first-failure-is-classified',
    ['loop.retry'],
    ['if (!error.transient ||', 'if ((retries === 0 && !error.transient) ||'],
  ),
  // A piece of arguments that is only white space is dropped, which changes a string that the tool gets.
  fault(
    'blank-argument-pieces-are-skipped',
    [A],
    [
      "if (delta?.type === 'input_json_delta')",
      "if (delta?.type === 'input_json_delta' && delta.partial_json.trim())",
    ],
  ),
  // A piece of arguments that equals the one before it is taken for a resend and dropped.
  fault(
    'a-repeated-argument-piece-is-dropped',
    [],
    [
      "reply.calls[index].json += piece.arguments ?? '';",
      `if (piece.arguments && piece.arguments === reply.calls[index].last) continue;
      reply.calls[index].last = piece.arguments;
      reply.calls[index].json += piece.arguments ?? '';`,
    ],
  ),
  // A line separator in the model's text breaks the event that carries it.
  fault(
    'a-line-separator-cuts-the-event',
    [],
    [
      "if (line.startsWith('data:')) data.push(line.slice(5).replace(/^ /, ''));",
      'const field = /^data: ?(.*)$/.exec(line);\n      if (field) data.push(field[1]);',
    ],
  ),
  // Runs that stream at the same time mix up the halves of their characters.
  fault(
    'one-decoder-for-all-runs',
    [],
    ['const decoder = new TextDecoder();', 'const decoder = (eventsIn.decoder ??= new TextDecoder());'],
  ),
  // A thinking block with a signature and no text is not handed back.
  fault(
    'signed-empty-thinking-is-dropped',
    [A, 'loop.reasoning-replay'],
    [
      '[...entry.thoughts, ...said, ...uses]',
      '[...entry.thoughts.filter((thought) => thought.thinking || thought.data), ...said, ...uses]',
    ],
  ),
  // The second thinking block's text is added to the first, so neither matches its signature.
  fault(
    'thinking-goes-to-the-first-block',
    [A, 'loop.reasoning-replay'],
    [
      'reply.thoughts.at(-1).thinking += delta.thinking;',
      "reply.thoughts.find((thought) => thought.type === 'thinking').thinking += delta.thinking;",
    ],
  ),
  // Text that follows a tool call in the same response is lost.
  fault(
    'text-after-a-call-is-lost',
    [A],
    ["if (delta?.type === 'text_delta')", "if (delta?.type === 'text_delta' && reply.calls.length === 0)"],
  ),
  // A call whose arguments hold a key named `constructor` or `prototype` silently loses it.
  fault(
    'a-pollution-guard-eats-arguments',
    [],
    [
      "JSON.parse(text || '{}');",
      "JSON.parse(text || '{}', (key, each) => (['__proto__', 'constructor', 'prototype'].includes(key) ? undefined : each));",
    ],
  ),
  // A tool's structured result loses its null fields on the way to the model.
  fault(
    'nulls-vanish-from-results',
    [],
    [
      'output : JSON.stringify(output);',
      'output : JSON.stringify(output, (key, value) => value ?? undefined);',
    ],
  ),
  // A result that is JSON text is parsed and written again, which rounds its long numbers.
  fault(
    'json-results-are-minified',
    [],
    [
      "const text = typeof output === 'string' ? output : JSON.stringify(output);",
      `let text = typeof output === 'string' ? output : JSON.stringify(output);
  try {
    if (/^[{[]/.test(text)) text = JSON.stringify(JSON.parse(text));
  } catch {}`,
    ],
  ),
  // A failure with an empty message reaches the model as a success.
  fault(
    'a-silent-failure-looks-like-success',
    [A, 'loop.feedback'],
    [
      "run.history.push({ role: 'tool', id: call.id, text: text.toWellFormed() || '(no output)', failed });",
      `if (text) run.history.push({ role: 'tool', id: call.id, text: text.toWellFormed(), failed });
  else run.history.push({ role: 'tool', id: call.id, text: '(no output)', failed: false });`,
    ],
  ),
  // A tool's parameter named `title` is stripped from its schema along with the annotations.
  fault(
    'stripping-titles-takes-a-parameter',
    [],
    [
      'parameters: input_schema },',
      "parameters: JSON.parse(JSON.stringify(input_schema, (key, value) => (key === 'title' ? undefined : value))) },",
    ],
  ),
  // A prompt that repeats the one before it is never added, so the model is not asked it again.
  fault(
    'a-repeated-prompt-is-swallowed',
    ['loop.follow-up'],
    [
      "run.history.push({ role: 'user', text: input });",
      "if (run.history.findLast(({ role }) => role === 'user')?.text !== input) run.history.push({ role: 'user', text: input });",
    ],
  ),
  // A follow-up that gives no instructions is sent those of the run before it.
  fault(
    'old-instructions-outlive-their-run',
    ['loop.follow-up'],
    [
      'host.keep({ history: run.history, open: run.open });',
      'host.keep({ history: run.history, open: run.open, instructions: params.instructions ?? host.earlier?.instructions });',
    ],
    [
      'key: model.api_key, instructions,',
      'key: model.api_key,\n    instructions: instructions ?? run.host.earlier?.instructions,',
    ],
  ),
  // A follow-up that fails loses the turns it had made, so the model never learns of calls that ran.
  fault(
    'a-failed-follow-up-is-rolled-back',
    ['loop.follow-up'],
    [
      'host.keep({ history: run.history, open: run.open });',
      "host.keep(ending.stop.kind === 'failed' && host.earlier ? host.earlier : { history: run.history, open: run.open });",
    ],
  ),
  // A response that is cut after some whole calls runs those calls.
  fault(
    'only-the-last-cut-call-is-withheld',
    ['loop.typed-stops'],
    [
      "if (wasCut) closeOpenCalls(run, 'the response was truncated');",
      `if (wasCut) {
      const cut = run.open.pop();
      await performOpenCalls(run);
      record(run, cut, failure('The call did not run: the response was truncated.'));
    }`,
    ],
  ),
  // Truncated turns with calls escape the token ceilings, so the run goes on spending.
  fault(
    'a-cut-turn-skips-the-ceilings',
    ['loop.token-ceiling', 'loop.typed-stops'],
    [
      'checkCeilings(run); const wasCut',
      "if (reply.finish !== 'max_output_tokens' || reply.calls.length === 0) checkCeilings(run);\n    const wasCut",
    ],
  ),
  // A model whose name merely starts like a priced one is charged at that model's rates.
  fault(
    'prices-match-by-prefix',
    ['loop.unpriced'],
    [
      'const rates = prices?.models[model];',
      'const rates = Object.entries(prices?.models ?? {}).find(([name]) => model?.startsWith(name))?.[1];',
    ],
  ),
  // A cache rate of zero is taken for a missing one, and free tokens are charged in full.
  fault(
    'a-free-cache-is-charged-in-full',
    ['loop.unpriced'],
    [
      'charge(usage.cached, rates.cached_input_usd_per_mtok)',
      'charge(usage.cached, rates.cached_input_usd_per_mtok === 0 ? rates.input_usd_per_mtok : rates.cached_input_usd_per_mtok)',
    ],
  ),
  // Tokens written to the cache are totalled for the last turn only.
  fault(
    'cache-writes-do-not-add-up',
    [A, 'loop.unreported-usage'],
    [
      'totals.written += reply.usage?.written ?? 0;',
      'totals.written = reply.usage?.written || totals.written;',
    ],
  ),
  // A key with a character such as + in it is not found in the provider's error, and leaks.
  fault(
    'the-key-is-used-as-a-pattern',
    ['loop.key-redaction'],
    [
      "error.message.replaceAll(params.model.api_key, '[key]')",
      "(params.model.api_key ? error.message.replace(new RegExp(params.model.api_key, 'g'), '[key]') : error.message)",
    ],
  ),
];
