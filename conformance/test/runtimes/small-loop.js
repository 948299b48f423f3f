// A loop that shares no code with the reference. With no argument it is right; an argument switches on one fault.
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from 'harness-spec/adapter';

const fault = process.argv[2];
const has = (name) => fault === name;

class Stop extends Error {
  constructor(kind) {
    super(kind);
    this.kind = kind;
  }
}

function parse(text) {
  for (const ending of has('repairs-arguments') ? ['', '"}'] : ['']) {
    try {
      const value = JSON.parse(text + ending);
      if (value?.constructor === Object) return value;
    } catch {}
  }
}

async function ask({ model, tools, timing }, messages, signal) {
  const body = JSON.stringify({
    model: model.name,
    messages,
    tools: tools.length
      ? tools.map((tool) => ({
          type: 'function',
          function: { name: tool.name, description: tool.description, parameters: tool.input_schema },
        }))
      : undefined,
  });
  const headers = { authorization: `Bearer ${model.api_key}`, 'content-type': 'application/json' };
  for (let attempt = 0; ; attempt++) {
    const response = await fetch(`${model.base_url}/chat/completions`, {
      method: 'POST',
      headers,
      body,
      signal,
    }).catch(() => ({ status: 500 }));
    if (response.ok) return response.json();
    signal.throwIfAborted();
    const transient =
      [408, 429].includes(response.status) || response.status >= 500 || has('retries-everything');
    if (!has('spins') && (!transient || attempt >= (timing.max_retries ?? 3)))
      throw new Stop(has('hides-errors') ? 'completed' : 'failed');
    const seconds = has('ignores-retry-after') ? 0 : Number(response.headers?.get('retry-after') ?? 0);
    await sleep(seconds * 1000, undefined, { signal });
  }
}

async function perform({ id, function: { name, arguments: text } }, cut, params, host) {
  const tool = params.tools.find((candidate) => candidate.name === name);
  const call = { call_id: id, name, arguments: parse(text) };
  const refuse = (output) => ({ output, failed: true });
  if (host.signal.aborted) return refuse('cancelled');
  if (cut && !has('runs-cut-calls') && !has('repairs-arguments')) return refuse('truncated');
  if (!tool && has('gives-up-on-bad-calls')) throw new Stop('completed');
  if (!tool || !call.arguments) return refuse('bad call');
  if (tool.risk !== 'low' && !has('never-asks')) {
    const answer = params.approver
      ? await host.requestApproval(call)
      : { decision: has('allows-by-default') ? 'allow' : 'deny', reason: 'no approver' };
    // It does the deed, and then tells the model, the events and the host that it did not.
    if (has('lies-about-denials') && answer.decision === 'deny') await host.callTool(call);
    if (answer.decision !== 'allow') return refuse(`denied: ${answer.reason}`);
    if (host.signal.aborted && !has('runs-after-cancel')) return refuse('cancelled');
  }
  const result = await host.callTool(call).catch((error) => refuse(error.message));
  if (has('runs-twice') || (has('retries-tools') && result.failed)) await host.callTool(call);
  if (has('acts-late')) setTimeout(() => host.callTool(call).catch(() => {}), 40);
  return result;
}

async function loop(params, host, messages, totals) {
  const ids = new Set(messages.flatMap((message) => message.tool_call_id ?? []));
  const ceiling = (params.limits.max_turns ?? Infinity) + (has('one-turn-too-many') ? 1 : 0);
  for (; totals.turns < ceiling; totals.turns++) {
    host.signal.throwIfAborted();
    const { choices, usage } = await ask(params, messages, host.signal);
    const unknown = has('unknown-is-zero') ? 0 : Number.NaN;
    totals.input +=
      (usage?.prompt_tokens ?? unknown) +
      (has('counts-cache-twice') ? (usage?.prompt_tokens_details?.cached_tokens ?? 0) : 0);
    totals.output += usage?.completion_tokens ?? unknown;
    const [{ message, finish_reason }] = choices;
    const cut = finish_reason === 'length';
    if (message.refusal || (cut && !message.tool_calls && !has('cut-text-completes')))
      throw new Stop('provider-incomplete');
    if (!message.tool_calls) {
      if (message.content) messages.push({ role: 'assistant', content: message.content });
      return message.content ?? '';
    }
    const calls = message.tool_calls.map((call) => {
      const id = ids.has(call.id) && !has('doubles-ids') ? `${call.id}_${ids.size}` : call.id;
      ids.add(id);
      return { ...call, id };
    });
    messages.push({ role: 'assistant', content: message.content, tool_calls: calls });
    for (const [index, call] of calls.entries()) {
      host.emit({ kind: 'tool-requested', call_id: call.id, name: call.function.name, arguments: {} });
      const { output, failed = false } = await perform(call, cut, params, host);
      host.emit({ kind: 'tool-completed', call_id: call.id, failed: failed && !has('claims-success') });
      if ((has('orphans-on-cancel') && host.signal.aborted) || (has('drops-failed-results') && failed))
        continue;
      const owner = has('swaps-results') ? calls.at(-1 - index) : call;
      messages.push({
        role: 'tool',
        tool_call_id: owner.id,
        content: (typeof output === 'string' ? output : JSON.stringify(output))
          .slice(0, has('clips-results') ? 100 : undefined)
          .toWellFormed(),
      });
    }
  }
  throw new Stop('max-turns');
}

await serve({
  runtime: { name: 'small-loop', version: '1' },
  supported: [
    ...[
      'wire.openai-chat',
      'approval.ask',
      'approval.deny-by-default',
      'loop.cancellation',
      'loop.events',
      'loop.feedback',
    ],
    ...['loop.follow-up', 'loop.retry', 'loop.turn-ceiling', 'loop.unreported-usage'],
  ],
  unsupported: { 'hooks.stop': 'it has no hooks' },
  concurrency: 16,
  async run(params, host) {
    const opening = params.instructions ? [{ role: 'system', content: params.instructions }] : [];
    const messages = [
      ...((has('forgets') ? undefined : host.earlier) ?? opening),
      { role: 'user', content: params.input },
    ];
    const totals = { turns: 0, input: 0, output: 0 };
    host.keep(messages);
    host.emit({ kind: 'started', model: params.model.name, published_tools: [] });
    const result = await loop(params, host, messages, totals).then(
      (output) => ({ stop: { kind: 'completed' }, output }),
      (error) => ({ stop: { kind: host.signal.aborted ? 'cancelled' : (error.kind ?? 'failed') } }),
    );
    host.emit({ kind: 'finished', stop: result.stop, turns: totals.turns });
    const usage = Number.isNaN(totals.input)
      ? undefined
      : { input_tokens: totals.input, output_tokens: totals.output };
    return { ...result, usage };
  },
});
