// A whole runtime on two wires, which shares no code with the reference and knows nothing of the charts.
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from 'harness-spec/adapter';

const RISKS = ['low', 'medium', 'high', 'destructive'];

/** Ends a run with anything but an answer. */
class Stop extends Error {
  constructor(kind, details) {
    super(kind);
    this.stop = { kind, ...details };
  }
}

class ProviderError extends Error {
  constructor(message, transient, waitMs = 0) {
    super(message);
    Object.assign(this, { transient, waitMs });
  }
}

function parseArguments(text) {
  try {
    const value = JSON.parse(text || '{}');
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  } catch {}
}

// The history holds {role: 'user', text}, {role: 'assistant', text, thoughts, calls} and
// {role: 'tool', id, text, failed}. A wire writes it as a request, and reads a stream's events into a reply.

const chat = {
  path: '/chat/completions',
  headers: (key) => ({ authorization: `Bearer ${key}` }),
  message(entry) {
    if (entry.role === 'user') return { role: 'user', content: entry.text };
    if (entry.role === 'tool') return { role: 'tool', tool_call_id: entry.id, content: entry.text };
    const tool_calls = entry.calls.map(({ id, name, input }) => ({
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(input ?? {}) },
    }));
    if (tool_calls.length > 0) return { role: 'assistant', content: entry.text || null, tool_calls };
    return entry.text ? { role: 'assistant', content: entry.text } : [];
  },
  body: ({ model, instructions, history, tools, sampling, maxTokens }) => ({
    model,
    messages: [
      ...(instructions ? [{ role: 'system', content: instructions }] : []),
      ...history.flatMap(chat.message),
    ],
    tools: tools?.map(({ name, description, input_schema }) => ({
      type: 'function',
      function: { name, description, parameters: input_schema },
    })),
    temperature: sampling.temperature,
    top_p: sampling.top_p,
    max_completion_tokens: maxTokens,
    stream: true,
    stream_options: { include_usage: true },
  }),
  read(reply, chunk) {
    if (chunk.error) throw streamError(reply, chunk.error, chunk.error.type === 'server_error');
    reply.model = chunk.model;
    if (chunk.usage) {
      const { prompt_tokens, completion_tokens, prompt_tokens_details: details } = chunk.usage;
      const cache = { cached: details?.cached_tokens ?? 0, written: details?.cache_write_tokens ?? 0 };
      reply.usage = { input: prompt_tokens, output: completion_tokens, ...cache };
    }
    const { delta = {}, finish_reason } = chunk.choices[0] ?? {};
    reply.text += delta.content ?? '';
    if (delta.refusal) reply.finish = 'refusal';
    for (const { index, id, function: piece } of delta.tool_calls ?? []) {
      reply.calls[index] ??= { id, name: piece.name, json: '' };
      reply.calls[index].json += piece.arguments ?? '';
    }
    if (!finish_reason) return;
    reply.finish ??= { length: 'max_output_tokens', content_filter: 'content_filter' }[finish_reason];
    reply.whole = true;
  },
};

const messages = {
  path: '/messages',
  headers: (key) => ({ 'x-api-key': key, 'anthropic-version': '2023-06-01' }),
  message(entry) {
    if (entry.role === 'user') return { role: 'user', content: [{ type: 'text', text: entry.text }] };
    if (entry.role === 'tool') {
      const result = { tool_use_id: entry.id, content: entry.text, is_error: entry.failed };
      return { role: 'user', content: [{ type: 'tool_result', ...result }] };
    }
    const said = entry.text.trim() ? [{ type: 'text', text: entry.text }] : [];
    const uses = entry.calls.map(({ id, name, input }) => ({
      type: 'tool_use',
      id,
      name,
      input: input ?? {},
    }));
    if (said.length + uses.length === 0) return [];
    return { role: 'assistant', content: [...entry.thoughts, ...said, ...uses] };
  },
  body: ({ model, instructions, history, tools, sampling, maxTokens }) => ({
    model,
    system: instructions,
    messages: history.flatMap(messages.message),
    tools: tools?.map(({ name, description, input_schema }) => ({ name, description, input_schema })),
    temperature: sampling.temperature,
    top_p: sampling.top_p,
    max_tokens: maxTokens ?? 4096,
    stream: true,
  }),
  read(reply, { type, message, content_block: block, delta, usage, error }) {
    if (type === 'error') throw streamError(reply, error, error.type === 'overloaded_error');
    if (type === 'message_start') reply.model = message.model;
    if (block?.type === 'tool_use') reply.calls.push({ id: block.id, name: block.name, json: '' });
    if (block?.type === 'thinking' || block?.type === 'redacted_thinking') reply.thoughts.push(block);
    if (delta?.type === 'text_delta') reply.text += delta.text;
    if (delta?.type === 'input_json_delta') reply.calls.at(-1).json += delta.partial_json;
    if (delta?.type === 'thinking_delta') reply.thoughts.at(-1).thinking += delta.thinking;
    if (delta?.type === 'signature_delta') reply.thoughts.at(-1).signature = delta.signature;
    if (delta?.stop_reason)
      reply.finish = { max_tokens: 'max_output_tokens', refusal: 'refusal' }[delta.stop_reason];
    if (usage) {
      const { cache_read_input_tokens: cached, cache_creation_input_tokens: written } = usage;
      const input = usage.input_tokens + cached + written;
      reply.usage = { input, output: usage.output_tokens, cached, written };
    }
    if (type === 'message_stop') reply.whole = true;
  },
};

const WIRES = { 'openai-chat': chat, 'anthropic-messages': messages };

function streamError(reply, error, transient) {
  const hasOutput = reply.text !== '' || reply.calls.length + reply.thoughts.length > 0;
  return new ProviderError(error.message, transient && !hasOutput);
}

/** The data of each server-sent event. */
async function* eventsIn(body, onChunk) {
  const decoder = new TextDecoder();
  let pending = '';
  let data = [];
  for await (const bytes of body) {
    onChunk();
    const lines = (pending + decoder.decode(bytes, { stream: true })).split('\n');
    pending = lines.pop();
    for (const line of lines.map((each) => each.replace(/\r$/, ''))) {
      if (line.startsWith('data:')) data.push(line.slice(5).replace(/^ /, ''));
      if (line !== '' || data.length === 0) continue;
      yield data.join('\n');
      data = [];
    }
  }
}

async function attempt(run, request) {
  const { model, timing } = run.params;
  const wire = WIRES[model.wire];
  const silence = new AbortController();
  const idle = setTimeout(() => silence.abort(), timing.idle_ms ?? 180_000);
  try {
    const response = await fetch(model.base_url.replace(/\/$/, '') + wire.path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...wire.headers(request.key) },
      body: JSON.stringify(wire.body(request)),
      signal: AbortSignal.any([run.signal, silence.signal]),
    });
    if (!response.ok) {
      const { status, headers } = response;
      const transient = status === 408 || status === 429 || status >= 500;
      const waitMs = Number(headers.get('retry-after') ?? 0) * 1000;
      throw new ProviderError(`HTTP ${status}: ${await response.text()}`, transient, waitMs);
    }
    const reply = { text: '', thoughts: [], calls: [] };
    for await (const data of eventsIn(response.body, () => idle.refresh())) {
      if (data !== '[DONE]') wire.read(reply, JSON.parse(data));
    }
    if (!reply.whole) throw new ProviderError('The stream ended early.', true);
    return reply;
  } catch (error) {
    throw error instanceof ProviderError ? error : new ProviderError(error.message, true);
  } finally {
    clearTimeout(idle);
  }
}

async function askModel(run) {
  const { model, instructions, tools, sampling = {}, limits, timing } = run.params;
  const request = {
    model: model.name,
    key: model.api_key,
    instructions,
    history: run.history,
    tools: tools.length > 0 ? tools : undefined,
    sampling,
    maxTokens: limits.max_output_tokens_per_turn,
  };
  for (let retries = 0; ; retries++) {
    try {
      return await attempt(run, request);
    } catch (error) {
      run.signal.throwIfAborted();
      if (!error.transient || retries >= (timing.max_retries ?? 3)) throw error;
      run.host.emit({
        kind: 'turn-retried',
        turn: run.totals.turns + 1,
        attempt: retries + 2,
        reason: 'transient',
      });
      const backOff = Math.min((timing.back_off_ms ?? 500) * 2 ** retries, 8000);
      await sleep(Math.max(backOff, error.waitMs), undefined, { signal: run.signal });
    }
  }
}

/** In micro-dollars, or NaN if it is not known. */
function priceOf({ usage, model }, prices) {
  const rates = prices?.models[model];
  if (!rates || !usage) return Number.NaN;
  const charge = (tokens, rate) => (tokens > 0 ? tokens * Math.round(rate * 1e6) : 0);
  const total =
    charge(usage.input - usage.cached - usage.written, rates.input_usd_per_mtok) +
    charge(usage.cached, rates.cached_input_usd_per_mtok) +
    charge(usage.written, rates.cache_creation_input_usd_per_mtok) +
    charge(usage.output, rates.output_usd_per_mtok);
  return Math.round(total / 1e6);
}

function count({ totals, params, host }, reply) {
  totals.turns += 1;
  totals.input += reply.usage?.input ?? Number.NaN;
  totals.output += reply.usage?.output ?? Number.NaN;
  totals.cached += reply.usage?.cached ?? 0;
  totals.written += reply.usage?.written ?? 0;
  const micro_usd = priceOf(reply, params.prices);
  totals.cost += micro_usd;
  const { model, usage } = reply;
  const warn = (code) =>
    host.emit({ kind: 'warning', code, message: `The totals are unknown after a reply of ${model}.` });
  if (usage) host.emit({ kind: 'usage', model, input_tokens: usage.input, output_tokens: usage.output });
  else warn('usage-incomplete');
  if (totals.cost >= 0) host.emit({ kind: 'cost', model, micro_usd });
  else if (params.prices) warn('unpriced-model');
}

function checkCeilings({ totals, params: { limits } }) {
  const ceilings = [
    ['max-input-tokens', 'max_input_tokens', totals.input],
    ['max-output-tokens', 'max_output_tokens', totals.output],
    ['max-cost', 'max_cost_micro_usd', totals.cost],
  ];
  for (const [kind, name, spent] of ceilings) {
    const limit = limits[name];
    if (limit === undefined) continue;
    if (Number.isNaN(spent)) throw new Stop('budget-unobservable', { name });
    const figures =
      kind === 'max-cost' ? { limit_micro_usd: limit, spent_micro_usd: spent } : { limit, reported: spent };
    if (spent >= limit) throw new Stop(kind, figures);
  }
}

/** Waits for the host, but no longer than the run lasts. */
function untilAborted({ signal }, promise) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(signal.reason);
    signal.addEventListener('abort', giveUp);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
  });
}

const failure = (output) => ({ output, failed: true });

async function decide(run, call, tool) {
  const { approver, approve_up_to = 'low' } = run.params;
  if (RISKS.indexOf(tool.risk) <= RISKS.indexOf(approve_up_to)) return { decision: 'allow' };
  if (!approver) return { decision: 'deny', reason: 'Nobody can give approval.' };
  const question = { call_id: call.id, name: call.name, arguments: call.input, risk: tool.risk };
  const asked = run.host.requestApproval(question).catch(() => ({ decision: 'deny' }));
  return untilAborted(run, asked);
}

/** `decided` is the answer that a resumed run was given for this call. */
async function perform(run, call, decided) {
  run.signal.throwIfAborted();
  const tool = run.params.tools.find(({ name }) => name === call.name);
  if (!tool) return failure(`There is no tool ${call.name}.`);
  if (!call.input) return failure('The arguments are not a JSON object.');
  const answer = decided ?? (await decide(run, call, tool));
  if (answer.decision === 'defer') throw new Stop('awaiting-approval', { checkpoint_id: call.id });
  if (answer.decision !== 'allow') return failure(`The call was denied. ${answer.reason ?? ''}`);
  run.signal.throwIfAborted();
  const time_left_ms = run.deadline && Math.max(1, run.deadline - Date.now());
  const order = { call_id: call.id, name: call.name, arguments: call.input, time_left_ms };
  const running = run.host.callTool(order).catch((error) => failure(error.message));
  return untilAborted(run, running).catch(() => failure('It was interrupted, and may have had its effect.'));
}

function record(run, call, { output, failed = false }) {
  const text = typeof output === 'string' ? output : JSON.stringify(output);
  run.history.push({ role: 'tool', id: call.id, text: text.toWellFormed() || '(no output)', failed });
  run.host.emit({ kind: 'tool-completed', call_id: call.id, failed });
}

async function performOpenCalls(run, decided) {
  while (run.open.length > 0) {
    const [call] = run.open;
    const result = await perform(run, call, decided);
    decided = undefined;
    record(run, run.open.shift(), result);
  }
}

function closeOpenCalls(run, reason) {
  for (const call of run.open.splice(0)) record(run, call, failure(`The call did not run: ${reason}.`));
}

function remember(run, reply) {
  if (reply.text) run.host.emit({ kind: 'text-delta', text: reply.text });
  const used = new Set(run.history.flatMap(({ calls = [] }) => calls.map(({ id }) => id)));
  const calls = reply.calls.map(({ id: given, name, json }) => {
    const id = used.has(given) || !/^[\w-]{1,40}$/.test(given) ? `call_${used.size}_new` : given;
    used.add(id);
    const call = { id, name, input: parseArguments(json) };
    run.host.emit({ kind: 'tool-requested', call_id: id, name, arguments: call.input ?? {} });
    return call;
  });
  run.history.push({ role: 'assistant', text: reply.text, thoughts: reply.thoughts, calls });
  run.open = [...calls];
}

async function loop(run) {
  const { input, resume, limits } = run.params;
  if (resume) await performOpenCalls(run, resume);
  else {
    closeOpenCalls(run, 'the user went on without deciding');
    run.history.push({ role: 'user', text: input });
  }
  for (;;) {
    run.signal.throwIfAborted();
    if (run.totals.turns >= limits.max_turns) throw new Stop('max-turns', { limit: limits.max_turns });
    run.host.emit({ kind: 'turn-started', turn: run.totals.turns + 1 });
    const reply = await askModel(run);
    count(run, reply);
    remember(run, reply);
    checkCeilings(run);
    const wasCut = reply.finish === 'max_output_tokens' && reply.calls.length > 0;
    if (wasCut) closeOpenCalls(run, 'the response was truncated');
    else if (reply.finish) throw new Stop('provider-incomplete', { reason: reply.finish });
    else if (reply.calls.length === 0) return reply.text;
    await performOpenCalls(run);
  }
}

function stopFor(error, { host, signal, params }) {
  if (host.signal.aborted) return { kind: 'cancelled' };
  if (signal.aborted) return { kind: 'deadline', limit_ms: params.limits.max_duration_ms };
  return error.stop ?? { kind: 'failed', message: error.message.replaceAll(params.model.api_key, '[key]') };
}

function report({ turns, input, output, cached, written, cost }, { source, as_of } = {}) {
  const cache = { cached_input_tokens: cached, cache_creation_input_tokens: written };
  const usage =
    turns > 0 && input >= 0 ? { input_tokens: input, output_tokens: output, ...cache } : undefined;
  return { turns, usage, cost: turns > 0 && cost >= 0 ? { micro_usd: cost, source, as_of } : undefined };
}

const settingsOf = ({ tools, instructions, limits }) => JSON.stringify([tools, instructions, limits]);

function refusalOf(params) {
  const { resume, limits, prices, model } = params;
  if (resume && resume.checkpoint.settings !== settingsOf(params)) return 'The settings have changed.';
  if (limits.max_cost_micro_usd && !prices?.models[model.name]) return 'The model has no price.';
}

async function start(params, host) {
  const { resume, limits } = params;
  const reason = refusalOf(params);
  if (reason) {
    for (const { id } of resume?.checkpoint.open ?? [])
      host.emit({ kind: 'tool-completed', call_id: id, failed: true });
    host.emit({ kind: 'refused', reason });
    return { stop: { kind: 'refused', reason } };
  }
  const { history = [], open = [] } = structuredClone(resume?.checkpoint ?? host.earlier ?? {});
  const spent = Object.entries(resume?.checkpoint.totals ?? {}).map(([key, sum]) => [key, sum ?? Number.NaN]);
  const totals = {
    turns: 0,
    input: 0,
    output: 0,
    cached: 0,
    written: 0,
    cost: 0,
    ...Object.fromEntries(spent),
  };
  const expiry = new AbortController();
  const timer = limits.max_duration_ms && setTimeout(() => expiry.abort(), limits.max_duration_ms);
  const deadline = limits.max_duration_ms && Date.now() + limits.max_duration_ms;
  const signal = AbortSignal.any([host.signal, expiry.signal]);
  const run = { params, host, history, open, totals, deadline, signal };
  const published_tools = params.tools.map((tool) => tool.name);
  if (!resume) host.emit({ kind: 'started', model: params.model.name, published_tools });
  if (params.prices) host.emit({ kind: 'rates', source: params.prices.source, as_of: params.prices.as_of });
  const ending = await loop(run).then(
    (output) => ({ stop: { kind: 'completed' }, output }),
    (error) => ({ stop: stopFor(error, run) }),
  );
  clearTimeout(timer);
  if (ending.stop.kind === 'awaiting-approval') {
    ending.checkpoint = { history: run.history, open: run.open, totals, settings: settingsOf(params) };
  } else {
    closeOpenCalls(run, `the run ended (${ending.stop.kind})`);
    host.emit({ kind: 'finished', stop: ending.stop, turns: totals.turns });
  }
  host.keep({ history: run.history, open: run.open });
  return { ...ending, ...report(totals, params.prices) };
}

const SUPPORTED = [
  ...['wire.openai-chat', 'wire.anthropic-messages', 'loop.wire-switch', 'loop.reasoning-replay'],
  ...['approval.ask', 'approval.deny-by-default', 'approval.ceiling', 'approval.deferred'],
  ...['loop.cancellation', 'loop.prompt-cancel', 'loop.deadline', 'loop.retry', 'loop.stream-retry'],
  ...[
    'loop.turn-ceiling',
    'loop.token-ceiling',
    'loop.spend-ceiling',
    'loop.unreported-usage',
    'loop.unpriced',
  ],
  ...['loop.follow-up', 'loop.feedback', 'loop.typed-stops', 'loop.events', 'loop.sampling'],
  ...[
    'approval.reasons',
    'loop.argument-feedback',
    'loop.exact-back-off',
    'loop.time-left',
    'loop.whole-schemas',
    'loop.key-redaction',
    'loop.stable-prefix',
    'dialect.trailing-slash',
  ],
];

await serve({
  runtime: { name: 'small-loop', version: '1' },
  supported: SUPPORTED,
  unsupported: { 'hooks.stop': 'it has no hooks' },
  concurrency: 16,
  run: start,
});
