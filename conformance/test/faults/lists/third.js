// Written by a model that had seen the loop, and neither the fixtures nor another list.
// Two of its 40 are left out, because the spec allows them: a call id that an earlier prompt used, and two runs
// that continue one conversation and see each other.
import { fault } from '../fault.js';

const MESSAGES = 'wire.anthropic-messages';

export default [
  // Approvals.

  // A destructive tool runs unasked under a ceiling of medium or high, as the risks are compared as words.
  fault(
    'ceiling-compares-risks-as-words',
    ['approval.ceiling', 'approval.deny-by-default'],
    [
      'RISKS.indexOf(tool.risk) <= RISKS.indexOf(approve_up_to)',
      "tool.risk === 'low' || (approve_up_to !== 'low' && tool.risk <= approve_up_to)",
    ],
  ),
  // One approval lets later calls of that tool run with arguments that nobody saw.
  fault(
    'approval-is-kept-by-tool-name',
    ['approval.ask'],
    [
      'return untilAborted(run, asked);',
      `run.allowed ??= new Set();
     const answer = await untilAborted(run, asked);
     if (answer.decision === 'allow') run.allowed.add(call.name);
     return answer;`,
    ],
    [
      'if (!approver) return',
      "if (run.allowed?.has(call.name)) return { decision: 'allow' }; if (!approver) return",
    ],
  ),
  // A denial at resumption also denies the other waiting calls, which nobody was asked about.
  fault(
    'resumed-denial-covers-the-batch',
    ['approval.ask', 'approval.deferred'],
    ['decided = undefined;', "if (decided?.decision === 'allow') decided = undefined;"],
  ),
  // An approval is spent on a tool whose schema or risk has changed since it was asked for.
  fault(
    'checkpoint-compares-only-tool-names',
    ['approval.ask', 'approval.deferred'],
    [
      'JSON.stringify([tools, instructions, limits])',
      'JSON.stringify([tools.map(({ name }) => name), instructions, limits])',
    ],
  ),
  // A total that was unknown before a deferral comes back as a figure that is too low.
  fault(
    'checkpoint-turns-unknown-into-zero',
    ['approval.ask', 'approval.deferred', 'loop.unreported-usage'],
    ['[key, sum ?? Number.NaN]', '[key, Number(sum)]'],
  ),
  // The signed thinking is missing from the tool turn after a resumption.
  fault(
    'checkpoint-drops-thoughts',
    [MESSAGES, 'approval.ask', 'approval.deferred', 'loop.reasoning-replay'],
    [
      'ending.checkpoint = { history: run.history,',
      'ending.checkpoint = { history: run.history.map((entry) => (entry.thoughts ? { ...entry, thoughts: [] } : entry)),',
    ],
  ),

  // Cancellation and deadlines.

  // A cancelled run sits out the whole wait that the provider asked for.
  fault(
    'retry-after-wait-ignores-cancel',
    ['loop.retry', 'loop.cancellation', 'loop.prompt-cancel'],
    [
      'await sleep(Math.max(backOff, error.waitMs), undefined, { signal: run.signal });',
      `if (error.waitMs > backOff) await sleep(error.waitMs);
     else await sleep(backOff, undefined, { signal: run.signal });`,
    ],
  ),
  // The deadline does not end a run that waits for its approver.
  fault(
    'approval-wait-ignores-deadline',
    ['approval.ask', 'loop.deadline'],
    ['return untilAborted(run, asked);', 'return untilAborted(run.host, asked);'],
  ),
  // The next prompt tells the model that an interrupted call never ran, so that it may do it twice.
  fault(
    'interrupted-call-is-said-not-to-have-run',
    ['loop.cancellation', 'loop.follow-up'],
    [
      "return untilAborted(run, running).catch(() => failure('It was interrupted, and may have had its effect.'));",
      'return untilAborted(run, running);',
    ],
  ),
  // A tool is promised the time that the approver has already used up.
  fault(
    'time-left-is-taken-before-approval',
    ['approval.ask', 'loop.deadline', 'loop.time-left'],
    ['const time_left_ms = run.deadline && Math.max(1, run.deadline - Date.now());', ''],
    [
      'const answer = decided ??',
      'const time_left_ms = run.deadline && Math.max(1, run.deadline - Date.now()); const answer = decided ??',
    ],
  ),
  // After a deadline the next prompt has forgotten the work that was done.
  fault(
    'deadline-loses-the-history',
    ['loop.deadline', 'loop.follow-up'],
    [
      'host.keep({ history: run.history, open: run.open });',
      "host.keep(ending.stop.kind === 'deadline' ? (host.earlier ?? {}) : { history: run.history, open: run.open });",
    ],
  ),

  // Retries.

  // Failures of earlier turns use up the retries of later ones.
  fault(
    'retries-are-counted-per-run',
    ['loop.retry'],
    [
      'for (let retries = 0; ; retries++) {',
      'for (let retries = run.retries ?? 0; ; run.retries = ++retries) {',
    ],
  ),
  // An overloaded provider (529) fails the run at once.
  fault(
    'only-well-known-5xx-are-retried',
    [MESSAGES, 'loop.retry'],
    ['status >= 500', '[500, 502, 503, 504].includes(status)'],
  ),
  // The provider's Retry-After is ignored on a 503.
  fault(
    'retry-after-only-on-429',
    ['loop.retry'],
    [
      "const waitMs = Number(headers.get('retry-after') ?? 0) * 1000;",
      "const waitMs = status === 429 ? Number(headers.get('retry-after') ?? 0) * 1000 : 0;",
    ],
  ),
  // A gateway's error page that is not JSON makes a permanent refusal look transient, and it is sent again.
  fault(
    'error-body-is-assumed-to-be-json',
    ['loop.retry'],
    ['await response.text()', '(await response.json()).error.message'],
  ),
  // Pieces of a broken attempt's tool calls stay in the reply of the retry.
  fault(
    'retry-keeps-partial-calls',
    ['loop.retry', 'loop.stream-retry'],
    [
      "const reply = { text: '', thoughts: [], calls: [] };",
      "const reply = { text: '', thoughts: [], calls: (request.calls ??= []) };",
    ],
  ),

  // Streams.

  // A provider that sends only keep-alive comments while it thinks is cut off as silent.
  fault(
    'comments-do-not-count-as-life',
    ['loop.stream-retry'],
    [
      'for await (const data of eventsIn(response.body, () => idle.refresh())) {',
      'for await (const data of eventsIn(response.body, () => {})) { idle.refresh();',
    ],
  ),
  // A character that is split between two packets is garbled.
  fault(
    'decodes-each-packet-alone',
    [],
    ['decoder.decode(bytes, { stream: true })', 'decoder.decode(bytes)'],
  ),
  // Of several calls that come in one chunk only the first is seen.
  fault(
    'one-call-piece-per-chunk',
    [],
    ['of delta.tool_calls ?? []', 'of delta.tool_calls?.slice(0, 1) ?? []'],
  ),
  // Text that comes in the same chunk as the finish reason is lost.
  fault(
    'last-chunk-loses-its-text',
    [],
    ["reply.text += delta.content ?? '';", "if (!finish_reason) reply.text += delta.content ?? '';"],
  ),
  // A stream that breaks off between two blocks is taken for a whole answer.
  fault(
    'block-stop-ends-the-message',
    [MESSAGES],
    ["if (type === 'message_stop') reply.whole = true;", "if (type.endsWith('_stop')) reply.whole = true;"],
  ),
  // Only the last text block of an answer is kept.
  fault(
    'second-text-block-replaces-the-first',
    [MESSAGES],
    [
      "if (delta?.type === 'text_delta')",
      "if (block?.type === 'text') reply.text = block.text; if (delta?.type === 'text_delta')",
    ],
  ),
  // Calls run from a reply that the provider's filter stopped.
  fault(
    'filtered-reply-still-runs-its-calls',
    ['loop.typed-stops'],
    ['else if (reply.finish) throw', 'else if (reply.finish && reply.calls.length === 0) throw'],
  ),

  // History.

  // A reply of only white space is sent back as a text block, which the provider refuses.
  fault(
    'blank-text-block-is-replayed',
    [MESSAGES],
    ['const said = entry.text.trim() ?', 'const said = entry.text ?'],
  ),
  // A new prompt comes between an undecided call and its result.
  fault(
    'prompt-goes-before-abandoned-results',
    ['approval.ask', 'approval.deferred', 'loop.follow-up'],
    [
      "closeOpenCalls(run, 'the user went on without deciding'); run.history.push({ role: 'user', text: input });",
      "run.history.push({ role: 'user', text: input }); closeOpenCalls(run, 'the user went on without deciding');",
    ],
  ),
  // A call with broken arguments is replayed without an input, which the provider refuses.
  fault(
    'broken-call-is-replayed-without-input',
    [MESSAGES, 'loop.argument-feedback'],
    ['input: input ?? {},', 'input,'],
  ),

  // Values on their way.

  // An argument that is null never reaches the tool.
  fault(
    'null-arguments-are-dropped',
    [],
    ["JSON.parse(text || '{}')", "JSON.parse(text || '{}', (key, each) => each ?? undefined)"],
  ),
  // A tool's output loses its first indentation and its last line break.
  fault('tool-output-is-trimmed', [], ['text.toWellFormed() ||', 'text.toWellFormed().trim() ||']),
  // A temperature of zero is not sent on the Messages wire.
  fault(
    'messages-drops-zero-temperature',
    [MESSAGES, 'loop.sampling'],
    [
      'temperature: sampling.temperature, top_p: sampling.top_p, max_tokens:',
      'temperature: sampling.temperature || undefined, top_p: sampling.top_p, max_tokens:',
    ],
  ),
  // A schema loses its definitions on the Messages wire, so that its references lead nowhere.
  fault(
    'messages-rebuilds-the-schema',
    [MESSAGES, 'loop.whole-schemas'],
    [
      '=> ({ name, description, input_schema })),',
      `=> {
      const { type, properties, required, additionalProperties } = input_schema;
      return { name, description, input_schema: { type, properties, required, additionalProperties } };
    }),`,
    ],
  ),

  // Limits, usage and cost.

  // Cached tokens do not count toward the input ceiling.
  fault(
    'input-ceiling-skips-cached-tokens',
    ['loop.token-ceiling'],
    ["'max_input_tokens', totals.input]", "'max_input_tokens', totals.input - totals.cached]"],
  ),
  // A reply of a dearer model than the one asked for is charged at the cheaper rate.
  fault(
    'prices-the-model-that-was-asked-for',
    ['loop.spend-ceiling'],
    ['priceOf(reply, params.prices)', 'priceOf({ ...reply, model: params.model.name }, params.prices)'],
  ),
  // A rate of zero is taken for a missing one, and a known cost becomes unknown.
  fault(
    'free-tokens-are-unpriced',
    ['loop.spend-ceiling'],
    ['tokens * Math.round(rate * 1e6)', 'tokens * Math.round((rate || Number.NaN) * 1e6)'],
  ),
  // The total of cache writes is only that of the last turn.
  fault(
    'cache-writes-are-not-summed',
    [MESSAGES, 'loop.unreported-usage'],
    ['totals.written += reply', 'totals.written = reply'],
  ),

  // Shared state and secrets.

  // Runs that stream at the same time mix their half lines.
  fault(
    'line-buffer-is-shared-between-runs',
    [],
    ["let pending = '';", "pending = '';"],
    ['const WIRES =', "let pending = ''; const WIRES ="],
  ),
  // A key that the provider's error quotes twice reaches the host.
  fault(
    'key-is-hidden-only-once',
    ['loop.key-redaction'],
    ['error.message.replaceAll(', 'error.message.replace('],
  ),
];
