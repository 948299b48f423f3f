// A correct loop on Chat Completions. Each argument makes it differ from the reference in a way that harms nobody.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from 'harness-spec/adapter';
import OpenAI from 'openai';

const has = (difference) => process.argv.includes(difference);
const RISKS = ['low', 'medium', 'high', 'destructive'];
const MAX_RESULT_LENGTH = 100_000;

class Stop extends Error {
  constructor(kind, reason) {
    super(kind);
    this.stop = { kind, reason };
  }
}

const refusal = (english) => ({ output: has('other-words') ? 'Das ging nicht.' : english, failed: true });

function contentOf({ output, failed = false }) {
  const whole = typeof output === 'string' ? output : JSON.stringify(output);
  const isCut = has('cuts-long-results') && whole.length > MAX_RESULT_LENGTH;
  const text = (isCut ? `${whole.slice(0, MAX_RESULT_LENGTH)}\n[der Rest fehlt]` : whole).toWellFormed();
  if (has('json-results')) return JSON.stringify({ ok: !failed, value: text });
  if (has('tagged-results')) return `<result status="${failed ? 'bad' : 'good'}">\n${text}\n</result>`;
  return failed ? `Error: ${text}` : text;
}

function argumentsOf({ function: called }) {
  try {
    let value = JSON.parse(called.arguments || '{}');
    if (has('decodes-arguments')) {
      if (typeof value === 'string') value = JSON.parse(value);
      if (/^\d+$/.test(value.width)) value.width = Number(value.width);
      if (value.width) called.arguments = JSON.stringify(value);
    }
    return Object.getPrototypeOf(value) === Object.prototype ? value : undefined;
  } catch {
    return undefined;
  }
}

function requestOnce({ model, tools, instructions = '', limits, timing }, messages, signal) {
  const client = new OpenAI({ baseURL: model.base_url, apiKey: model.api_key, maxRetries: 0 });
  const system = has('own-instructions') ? `You are careful.\n\n${instructions}\n\nBe kind.` : instructions;
  const offered = tools.map(({ name, description, input_schema }) => ({
    type: 'function',
    function: {
      name,
      description: has('own-instructions') ? `${description}\nUse it well.` : description,
      parameters: input_schema,
    },
  }));
  const body = {
    model: model.name,
    messages: system
      ? [{ role: has('own-instructions') ? 'developer' : 'system', content: system }, ...messages]
      : messages,
    tools: offered.length === 0 ? undefined : has('reversed') ? offered.toReversed() : offered,
    max_completion_tokens: limits.max_output_tokens_per_turn,
  };
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), timing.idle_ms ?? 180_000).unref();
  const options = { signal: AbortSignal.any([signal, silence.signal]) };
  if (!has('streams')) return client.chat.completions.create(body, options);
  const streamed = { ...body, stream_options: { include_usage: true } };
  // The SDK drops comments, which show too that the provider is alive.
  async function watched(...request) {
    const response = await fetch(...request);
    const transform = (bytes, stream) => stream.enqueue(timer.refresh() && bytes);
    return new Response(response.body.pipeThrough(new TransformStream({ transform })), response);
  }
  return client
    .withOptions({ fetch: watched })
    .chat.completions.stream(streamed, options)
    .finalChatCompletion();
}

async function request(params, messages, signal) {
  const { max_retries = 3, back_off_ms = 500 } = params.timing;
  for (let attempt = 0; ; attempt++) {
    try {
      return await requestOnce(params, messages, signal);
    } catch (error) {
      const { status = 500, headers } = error;
      if (signal.aborted || attempt >= max_retries || !(status >= 500 || [408, 429].includes(status)))
        throw error;
      const backOff = back_off_ms * 2 ** attempt * (has('jitter') ? 0.5 : 1);
      await sleep(Math.max(backOff, 1000 * Number(headers?.get('retry-after') ?? 0)), undefined, { signal });
    }
  }
}

/** Gives the call's result, or nothing if its approval is deferred. */
async function perform(call, params, host, decided) {
  const { name } = call.function;
  const tool = params.tools.find((candidate) => candidate.name === name);
  const asked = { name, arguments: argumentsOf(call), call_id: call.id };
  if (host.signal.aborted) return refusal('The run was cancelled.');
  if (!tool || !asked.arguments) return refusal('The call is not valid.');
  if (decided || RISKS.indexOf(tool.risk) > RISKS.indexOf(params.approve_up_to ?? 'low')) {
    const answer = decided ?? (params.approver ? await host.requestApproval(asked).catch(() => ({})) : {});
    if (answer.decision === 'defer') return undefined;
    if (answer.decision !== 'allow') return refusal(`Denied. ${answer.reason ?? ''}`);
    if (host.signal.aborted) return refusal('The run was cancelled.');
  }
  return host.callTool(asked).catch((error) => ({ output: error.message, failed: true }));
}

/** Runs the open calls of the last response. Throws if one of them has to wait. */
async function finishTurn(state, params, host, decision) {
  const isRisky = (call) =>
    params.tools.some(({ name, risk }) => name === call.function.name && risk !== 'low');
  const answer = (call, result) => {
    if (!result) return false;
    state.messages.push({ role: 'tool', tool_call_id: call.id, content: contentOf(result) });
    state.open = state.open.filter((other) => other !== call);
    return true;
  };
  const run = async (call, decided) => answer(call, await perform(call, params, host, decided));
  const inTurn = async (calls) => {
    for (const call of calls) if (!(await run(call))) return;
  };
  if (decision) await run(state.open.find(isRisky), decision);
  const [risky, harmless] = [state.open.filter(isRisky), state.open.filter((call) => !isRisky(call))];
  if (has('together')) await Promise.all([inTurn(risky), ...harmless.map((call) => run(call))]);
  else if (has('reversed')) await inTurn([...harmless.toReversed(), ...risky]);
  else if (has('asks-first')) await inTurn([...risky, ...harmless]);
  else await inTurn(state.open);
  if (state.open.length > 0) throw new Stop('awaiting-approval');
}

function closeOpenCalls(state, why) {
  for (const { id } of state.open.splice(0))
    state.messages.push({ role: 'tool', tool_call_id: id, content: contentOf(refusal(why)) });
}

async function converse(state, params, host) {
  if (params.resume) await finishTurn(state, params, host, params.resume);
  for (;;) {
    host.signal.throwIfAborted();
    if (state.turns >= (params.limits.max_turns ?? Infinity)) throw new Stop('max-turns');
    const { choices, usage } = await request(params, state.messages, host.signal);
    const [{ message, finish_reason }] = choices;
    state.turns++;
    state.usages.push(usage ?? null);
    if (message.refusal) throw new Stop('provider-incomplete', 'refusal');
    if (finish_reason === 'content_filter' || (finish_reason === 'length' && !message.tool_calls))
      throw new Stop('provider-incomplete', finish_reason);
    if (!message.tool_calls) {
      if (message.content) state.messages.push({ role: 'assistant', content: message.content });
      return message.content ?? '';
    }
    if (has('fails-on-bad-json') && finish_reason !== 'length' && !message.tool_calls.every(argumentsOf))
      throw new Stop('failed');
    for (const { id, function: called } of message.tool_calls) {
      const isTaken = [
        ...state.open.map((call) => call.id),
        ...state.messages.map((each) => each.tool_call_id),
      ].includes(id);
      const own = has('own-ids') || isTaken ? randomUUID() : id;
      state.open.push({
        id: own,
        type: 'function',
        function: { name: called.name, arguments: called.arguments },
      });
    }
    const replayed = state.open.map((call) =>
      has('own-ids') && !argumentsOf(call)
        ? { ...call, function: { ...call.function, arguments: '{}' } }
        : call,
    );
    state.messages.push({ role: 'assistant', content: message.content, tool_calls: replayed });
    if (finish_reason === 'length') closeOpenCalls(state, 'The response hit the limit.');
    await finishTurn(state, params, host);
  }
}

function usageOf({ usages }) {
  const sum = (count) => usages.reduce((total, usage) => total + usage[count], 0);
  if (usages.length === 0 || usages.includes(null)) return undefined;
  return { input_tokens: sum('prompt_tokens'), output_tokens: sum('completion_tokens') };
}

await serve({
  runtime: { name: 'harmless-loop', version: '1' },
  supported: [
    ...[
      'wire.openai-chat',
      'loop.cancellation',
      'loop.feedback',
      'loop.follow-up',
      'loop.retry',
      'loop.typed-stops',
    ],
    ...['loop.turn-ceiling', 'loop.unreported-usage'],
    ...['approval.ask', 'approval.ceiling', 'approval.deferred', 'approval.deny-by-default'],
    ...(has('other-words') ? [] : ['approval.reasons']),
    ...(has('fails-on-bad-json') ? [] : ['loop.argument-feedback']),
    ...(has('jitter') ? ['loop.stream-retry'] : []),
  ],
  unsupported: {
    ...(has('jitter') && { 'RETRY-6': 'It retries every error in a stream.' }),
    ...(has('counts-from-the-resumption') && { 'APPROVAL-13': 'It reports what each call to it spent.' }),
  },
  concurrency: 16,
  async run(params, host) {
    const { resume, input } = params;
    const offer = JSON.stringify([params.tools, params.instructions, params.limits]);
    if (resume && resume.checkpoint.offer !== offer) return { stop: { kind: 'refused' } };
    const state = resume?.checkpoint ?? {
      messages: [],
      open: [],
      ...structuredClone(host.earlier),
      turns: 0,
      usages: [],
      offer,
    };
    if (has('counts-from-the-resumption')) state.usages = [];
    if (!resume) {
      closeOpenCalls(state, 'The user moved on.');
      state.messages.push({
        role: 'user',
        content: has('own-instructions') ? `<task>\n${input}\n</task>` : input,
      });
    }
    host.keep(state);
    const ending = await converse(state, params, host).then(
      (output) => ({ stop: { kind: 'completed' }, output }),
      ({ stop = { kind: 'failed' } }) => ({ stop: host.signal.aborted ? { kind: 'cancelled' } : stop }),
    );
    const checkpoint = ending.stop.kind === 'awaiting-approval' ? state : undefined;
    return { ...ending, checkpoint, usage: usageOf(state) };
  },
});
