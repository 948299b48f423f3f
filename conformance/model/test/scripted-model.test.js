import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai/web';
import OpenAI from 'openai';
import t from 'tap';
import { startScriptedModel } from '#dist/conformance/model/server.js';

const model = await startScriptedModel();

const TEXT = 'Grüße 😀😀 世界';
const usage = {
  input_tokens: 100,
  output_tokens: 7,
  cached_input_tokens: 60,
  cache_creation_input_tokens: 10,
};
const text = { kind: 'text', text: TEXT };
const call = { kind: 'call', id: 'call_1', name: 'read', arguments: '{"path":"é.txt"}' };
const thought = { kind: 'reasoning', text: ' Let me see. ' };
const answer = (parts, more) => ({ kind: 'answer', parts, finish: 'complete', usage, ...more });
const user = { role: 'user', content: 'Hi' };

/** An endpoint that gives `replies` in turn and then repeats the last, with the official clients aimed at it. */
function open(...replies) {
  const requests = [];
  const endpoint = model.open({ reply: (request) => replies[requests.push(request) - 1] ?? replies.at(-1) });
  return { requests, ...clients(endpoint) };
}

function clients(endpoint) {
  const options = { apiKey: 'key', maxRetries: 0 };
  return {
    endpoint,
    openai: new OpenAI({ ...options, baseURL: endpoint.baseUrl }),
    anthropic: new Anthropic({ ...options, authToken: null, baseURL: endpoint.baseUrl.replace(/\/v1$/, '') }),
  };
}

const WIRES = {
  'openai-responses': {
    path: '/responses',
    body: { model: 'm', input: [user] },
    api: ({ openai }) => openai.responses,
    final: (stream) => stream.finalResponse(),
    read: ({ output, usage, status, incomplete_details }) => ({
      text: output
        .flatMap((item) => item.content ?? [])
        .map((part) => part.text ?? `refused: ${part.refusal}`),
      calls: output.filter((item) => item.call_id).map((item) => [item.call_id, item.name, item.arguments]),
      stop: incomplete_details?.reason ?? status,
      tokens: usage && [usage.input_tokens, usage.input_tokens_details.cached_tokens, usage.output_tokens],
    }),
    delta: (event) => (event.type === 'response.output_text.delta' ? event.delta : ''),
    isTerminal: (event) => event.type === 'response.completed',
    stops: { text: 'completed', call: 'completed', cut: 'max_output_tokens', filter: 'content_filter' },
    tokens: [100, 60, 7],
    overflow: /context_length_exceeded/,
  },
  'anthropic-messages': {
    path: '/messages',
    body: { model: 'm', max_tokens: 2000, messages: [user] },
    api: ({ anthropic }) => anthropic.messages,
    final: (stream) => stream.finalMessage(),
    read: ({ content, usage, stop_reason }) => ({
      text: content.flatMap((block) => block.text ?? []),
      calls: content
        .filter((block) => block.type === 'tool_use')
        .map((block) => [block.id, block.name, JSON.stringify(block.input)]),
      stop: stop_reason,
      tokens: usage && [usage.input_tokens, usage.cache_read_input_tokens, usage.output_tokens],
    }),
    delta: (event) => event.delta?.text ?? '',
    isTerminal: (event) => event.type === 'message_delta',
    stops: { text: 'end_turn', call: 'tool_use', cut: 'max_tokens', filter: 'refusal' },
    tokens: [30, 60, 7],
    overflow: /prompt is too long: \d+ tokens > \d+/,
  },
  'openai-chat': {
    path: '/chat/completions',
    body: { model: 'm', messages: [user], stream_options: { include_usage: true } },
    api: ({ openai }) => openai.chat.completions,
    final: (stream) => stream.finalChatCompletion(),
    read: ({ choices: [{ message, finish_reason }], usage }) => ({
      text: message.refusal ? [`refused: ${message.refusal}`] : message.content ? [message.content] : [],
      calls: (message.tool_calls ?? []).map((call) => [call.id, call.function.name, call.function.arguments]),
      stop: finish_reason,
      tokens: usage
        ? [usage.prompt_tokens, usage.prompt_tokens_details.cached_tokens, usage.completion_tokens]
        : undefined,
    }),
    delta: (event) => event.choices[0]?.delta.content ?? '',
    isTerminal: (event) => Boolean(event.choices[0]?.finish_reason),
    stops: { text: 'stop', call: 'tool_calls', cut: 'length', filter: 'content_filter' },
    tokens: [100, 60, 7],
    overflow: /context_length_exceeded/,
  },
};

/** Reads a stream to its end or its error. */
async function watch(wire, client, onEvent = () => {}) {
  const seen = { events: [], text: '', finished: false };
  try {
    for await (const event of await wire.api(client).create({ ...wire.body, stream: true })) {
      seen.events.push(event);
      seen.text += wire.delta(event);
      seen.finished ||= wire.isTerminal(event);
      onEvent(seen);
    }
  } catch (error) {
    seen.error = error;
  }
  return seen;
}

const post = (wire, { endpoint }, more) =>
  fetch(endpoint.baseUrl + wire.path, { method: 'POST', body: JSON.stringify({ ...wire.body, ...more }) });

function gate() {
  let release;
  const opened = new Promise((resolve) => {
    release = resolve;
  });
  return { opened, release };
}

for (const [name, wire] of Object.entries(WIRES)) {
  const modes = {
    body: (client) => wire.api(client).create(wire.body),
    'stream helper': (client) => wire.final(wire.api(client).stream(wire.body)),
  };
  for (const [mode, ask] of Object.entries(modes)) {
    await t.test(`${name}: the official client reads every kind of reply (${mode})`, async (t) => {
      const read = async (...reply) => wire.read(await ask(open(answer(...reply))));
      const { stops, tokens } = wire;
      t.same(await read([text]), { text: [TEXT], calls: [], stop: stops.text, tokens });
      const parts = [
        thought,
        { ...thought, redacted: true },
        { kind: 'server-tool' },
        text,
        call,
        { ...call, id: 'b' },
      ];
      const calls = ['call_1', 'b'].map((id) => [id, 'read', call.arguments]);
      t.same(await read(parts), { text: [TEXT], calls, stop: stops.call, tokens });
      t.same(await read([text], { chunkBytes: 7 }), await read([text]));
      t.same(await read([]), { text: [], calls: [], stop: stops.text, tokens });
      t.equal((await read([text], { finish: 'content-filter' })).stop, stops.filter);
      const cut = await read([{ ...call, arguments: '{"path":"é' }], { finish: 'max-tokens' });
      t.match(cut, {
        stop: stops.cut,
        calls: [['call_1', 'read', name === 'anthropic-messages' ? '{}' : '{"path":"é']],
      });
      const refusal = name === 'anthropic-messages' ? { stop: 'refusal' } : { text: [/^refused: ./] };
      t.match(await read([], { finish: 'refusal' }), refusal);
      t.equal((await ask(open(answer([text], { model: 'other' })))).model, 'other');
    });
  }

  await t.test(`${name}: deltas add up to the text through noise and split characters`, async (t) => {
    const plain = await watch(wire, open(answer([text])));
    const client = open(answer([text], { noise: true, chunkBytes: 5 }));
    for (const seen of [plain, await watch(wire, client)]) {
      t.strictSame([seen.text, seen.finished, seen.error], [TEXT, true, undefined]);
    }
    t.match(await (await post(wire, client, { stream: true })).text(), /^: keep-alive$.*future_/ms);
    t.same(wire.read(await modes.body(client)).text, [TEXT]);
  });

  await t.test(`${name}: a reply without usage has no counts`, async (t) => {
    const client = open(answer([text], { usage: undefined }));
    for (const stream of [true, false])
      t.notMatch(await (await post(wire, client, { stream })).text(), /tokens":\d/);
  });

  await t.test(`${name}: a rejection reaches the client with its status and headers`, async (t) => {
    const failure = (rejection) =>
      modes.body(open({ kind: 'rejection', ...rejection })).catch((error) => error);
    const limited = await failure({ status: 429, headers: { 'retry-after': '3' }, message: 'Slow down' });
    t.same([limited.status, limited.headers.get('retry-after')], [429, '3']);
    t.match(JSON.stringify(limited.error), /Slow down/);
    t.match(JSON.stringify(limited.error), /rate_limit/);
    t.match(JSON.stringify((await failure({ status: 400, overflow: true })).error), wire.overflow);
  });

  await t.test(`${name}: a client sees each fault at each point`, async (t) => {
    const sent = { headers: '', opening: '', midway: 'Grüße ', end: TEXT };
    for (const [at, before] of Object.entries(sent)) {
      const faulty = (kind, more) => open(answer([text], { fault: { kind, at, ...more } }));
      const ended = await watch(wire, faulty('early-end'));
      t.strictSame(
        [ended.text, ended.finished, ended.error],
        [before, false, undefined],
        `early end at ${at}`,
      );
      const reset = await watch(wire, faulty('reset'));
      t.same([reset.text, reset.finished, Boolean(reset.error)], [before, false, true], `reset at ${at}`);
      t.equal(reset.events.length, ended.events.length);
      await t.rejects(post(wire, faulty('reset')).then((response) => response.text()));
      await t.rejects((await post(wire, faulty('early-end'))).json(), SyntaxError);
      if (at === 'headers') continue;
      const failed = await watch(wire, faulty('stream-error', { transient: true, shape: 'nested' }));
      t.same([failed.text, failed.finished], [before, false]);
      t.match(JSON.stringify(failed.error.error), /server_error|overloaded_error/);
      t.ok((await post(wire, faulty('stream-error', { transient: true }))).status >= 500);
      t.equal((await post(wire, faulty('stream-error', { transient: false }))).status, 400);
    }
  });

  await t.test(`${name}: a stall lasts until the endpoint closes`, async (t) => {
    const client = open(answer([text], { fault: { kind: 'stall', at: 'midway' } }));
    const seen = await watch(wire, client, ({ text }) => text && client.endpoint.close());
    t.same([seen.text, seen.finished, Boolean(seen.error)], ['Grüße ', false, true]);
    t.equal((await post(wire, client)).status, 404);
  });

  await t.test(`${name}: a hold sends what comes before it and keeps back the rest`, async (t) => {
    const [arrived, released] = [gate(), gate()];
    const client = open(answer([text], { hold: { at: 'midway', until: () => released.opened } }));
    const watching = watch(wire, client, (seen) => seen.text && arrived.release(seen));
    const early = await arrived.opened;
    const unstreamed = await post(wire, client);
    t.equal(early.text, 'Grüße ');
    released.release();
    t.match(await watching, { text: TEXT, finished: true });
    t.same(wire.read(await unstreamed.json()).text, [TEXT]);
  });
}

await t.test('Responses has flat and failed stream errors, numbered in sequence', async (t) => {
  const wire = WIRES['openai-responses'];
  const failing = (shape, transient) =>
    watch(
      wire,
      open(answer([text], { noise: true, fault: { kind: 'stream-error', at: 'midway', shape, transient } })),
    );
  const { events } = await failing('flat', true);
  t.match(events.at(-1), { type: 'error', code: 'server_error' });
  t.same(
    events.map((event) => event.sequence_number),
    [...events.keys()],
  );
  t.match((await failing('failed', false)).events.at(-1), {
    type: 'response.failed',
    response: { status: 'failed', error: { code: 'invalid_prompt' } },
  });
});

await t.test('Responses hands out encrypted reasoning unasked, and marks a cut call', async (t) => {
  const { openai } = open(answer([{ kind: 'reasoning', text: '' }, call], { finish: 'max-tokens' }));
  const ask = async (more) => (await openai.responses.create({ model: 'm', input: 'Hi', ...more })).output;
  const [reasoning, cut] = await ask();
  t.type(reasoning.encrypted_content, 'string');
  t.equal(cut.status, 'incomplete');
});

await t.test('Chat streams usage only when asked', async (t) => {
  const response = await post(WIRES['openai-chat'], open(answer([text])), {
    stream: true,
    stream_options: undefined,
  });
  const body = await response.text();
  t.notMatch(body, /usage/);
  t.match(body, /data: \[DONE]\n\n$/);
});

const ROUND = [
  { kind: 'user', text: 'Hi' },
  { kind: 'reasoning', text: thought.text, redacted: false },
  { kind: 'call', id: 'call_1', name: 'read', arguments: { path: 'é.txt' } },
  { kind: 'result', id: 'call_1', text: 'ok' },
];
const schema = { type: 'object' };

await t.test('The script sees the same whole history however Responses is asked to recall it', async (t) => {
  const { openai, requests } = open(answer([thought, call]), answer([text]));
  const { id, output } = await openai.responses.create({ model: 'm', input: 'Hi' });
  const result = { type: 'function_call_output', call_id: 'call_1', output: 'ok' };
  const references = output.map(({ id }) => ({ type: 'item_reference', id }));
  await openai.responses.create({ model: 'm', previous_response_id: id, input: [result] });
  await openai.responses.create({ model: 'm', input: [user, ...references, result] });
  await openai.responses.create({ model: 'm', input: [user, ...output, result] });
  t.same(
    requests.slice(1).map((request) => request.history),
    [ROUND, ROUND, ROUND],
  );
});

await t.test("The script sees the whole history of the Anthropic tool runner's thread", async (t) => {
  const { anthropic, requests } = open(answer([thought, call]), answer([text]));
  const tools = [{ name: 'read', input_schema: schema, parse: (input) => input, run: () => 'ok' }];
  await anthropic.beta.messages.toolRunner({
    ...WIRES['anthropic-messages'].body,
    system: 'Be brief',
    tools,
  });
  t.equal(JSON.parse(requests[1].text).thread.type, 'continue');
  t.match(requests[1], { history: ROUND, instructions: 'Be brief', tools: [{ name: 'read' }] });
});

await t.test('A client is refused for a block of the reply only if it sent that block back', async (t) => {
  const tools = [{ name: 'read', input_schema: schema, parse: (input) => input, run: () => 'ok' }];
  for (const [parts, refusal] of [
    [[{ kind: 'text', text: '\n\n' }, call], /non-whitespace/],
    [[{ ...call, arguments: '["a.txt"]' }], /valid object/],
  ]) {
    const run = async (more) =>
      open(answer(parts), answer([text])).anthropic.beta.messages.toolRunner({
        ...WIRES['anthropic-messages'].body,
        tools,
        ...more,
      });
    t.match(await run(), { content: [{ text: TEXT }] });
    await t.rejects(run({ thread: false }), { message: refusal });
  }
});

await t.test('Each wire gives the script the same settings', async (t) => {
  const { openai, anthropic, requests } = open(answer([text]));
  const [name, description] = ['read', 'Reads'];
  await openai.responses.create({
    model: 'm',
    instructions: 'One',
    input: [{ role: 'developer', content: 'Two' }, user],
    tools: [{ type: 'function', name, description, parameters: schema }],
    tool_choice: { type: 'function', name },
    text: { format: { type: 'json_schema', name, schema } },
    max_output_tokens: 99,
  });
  await openai.chat.completions.create({
    model: 'm',
    messages: [{ role: 'system', content: 'One' }, { role: 'developer', content: 'Two' }, user],
    tools: [{ type: 'function', function: { name, description, parameters: schema } }],
    tool_choice: { type: 'function', function: { name } },
    response_format: { type: 'json_schema', json_schema: { name, schema } },
    max_completion_tokens: 99,
  });
  await anthropic.beta.messages.create(
    {
      model: 'm',
      system: 'One',
      messages: [user, { role: 'system', content: 'Two' }],
      tools: [{ name, description, input_schema: schema }],
      tool_choice: { type: 'tool', name },
      output_config: { format: { type: 'json_schema', schema } },
      max_tokens: 99,
    },
    { headers: { 'x-api-key': 'key', authorization: null } },
  );
  const kinds = { 'openai-responses': 'bearer', 'openai-chat': 'bearer', 'anthropic-messages': 'api-key' };
  t.same(
    requests.map(({ text: _, headers: _headers, ...request }) => request),
    Object.entries(kinds).map(([wire, kind]) => ({
      wire,
      model: 'm',
      stream: false,
      instructions: 'One\n\nTwo',
      history: [{ kind: 'user', text: 'Hi' }],
      tools: [{ name, description, schema }],
      attachments: [],
      forcedTool: name,
      outputSchema: schema,
      maxOutputTokens: 99,
      credential: { kind, secret: 'key' },
      violations: [],
    })),
  );
});

await t.test('The answer after a pause opens with the result of the server tool', async (t) => {
  const { anthropic } = open(answer([{ kind: 'server-tool' }], { finish: 'paused' }), answer([text]));
  const ask = (...messages) =>
    anthropic.messages.stream({ model: 'm', max_tokens: 9, messages }).finalMessage();
  const { content, stop_reason } = await ask(user);
  t.same([stop_reason, content.map((block) => block.type)], ['pause_turn', ['server_tool_use']]);
  t.match((await ask(user, { role: 'assistant', content })).content, [
    { type: 'web_search_tool_result', tool_use_id: content[0].id },
    { text: TEXT },
  ]);
});

await t.test('Responses searches for a tool, and calls a custom one with plain text', async (t) => {
  const search = { ...call, id: 's', name: 'tool_search', arguments: '{"query":"exec"}' };
  const { openai, requests } = open(
    answer([search]),
    answer([{ ...call, name: 'exec', arguments: 'ls -l' }]),
  );
  const ask = (input) =>
    openai.responses
      .stream({ model: 'm', input, tools: [{ type: 'tool_search', execution: 'client' }] })
      .finalResponse();
  const { output } = await ask([user]);
  t.match(output, [{ type: 'tool_search_call', call_id: 's', arguments: { query: 'exec' } }]);
  const found = { type: 'tool_search_output', call_id: 's', tools: [{ type: 'custom', name: 'exec' }] };
  t.match((await ask([user, ...output, found])).output, [{ type: 'custom_tool_call', input: 'ls -l' }]);
  t.match(requests[1], {
    tools: [{ name: 'tool_search' }, { name: 'exec' }],
    history: [{}, { name: 'tool_search' }, { text: 'exec' }],
  });
});

await t.test("gemini: Google's client reads every kind of reply, whole and streamed", async (t) => {
  const modelsOf = ({ endpoint }) =>
    new GoogleGenAI({ apiKey: 'key', httpOptions: { baseUrl: endpoint.baseUrlFor('gemini') } }).models;
  const request = { model: 'm', contents: 'Hi', config: { thinkingConfig: { includeThoughts: true } } };
  for (const streams of [false, true]) {
    async function read(reply) {
      const models = modelsOf(open(reply));
      const frames = [];
      for await (const frame of streams
        ? await models.generateContentStream(request)
        : [models.generateContent(request)])
        frames.push(frame);
      const parts = frames.flatMap(({ candidates }) => candidates?.[0].content.parts ?? []);
      const { candidates, promptFeedback, usageMetadata } = frames.at(-1);
      return {
        text: parts.map((part) => (part.thought ? '' : (part.text ?? ''))).join(''),
        calls: parts.flatMap((part) => part.functionCall ?? []),
        stop: candidates?.[0].finishReason ?? promptFeedback?.blockReason,
        output: usageMetadata.candidatesTokenCount + (usageMetadata.thoughtsTokenCount ?? 0),
      };
    }
    const calls = [
      { name: 'read', args: { path: 'é.txt' }, id: 'call_1' },
      { name: 'read', args: { path: 'é.txt' } },
    ];
    t.same(await read(answer([thought, text, call, { ...call, id: '' }], { noise: true, chunkBytes: 50 })), {
      text: TEXT,
      calls,
      stop: 'STOP',
      output: 7,
    });
    t.same(await read(answer([])), { text: '', calls: [], stop: 'STOP', output: 7 });
    t.has(await read(answer([text], { finish: 'max-tokens' })), { text: TEXT, stop: 'MAX_TOKENS' });
    for (const parts of [[], [text]])
      t.equal((await read(answer(parts, { finish: 'content-filter' }))).stop, 'SAFETY');
    t.equal((await read(answer([{ ...call, arguments: '{' }]))).stop, 'MALFORMED_FUNCTION_CALL');
    await t.rejects(read({ kind: 'rejection', status: 429, retryDelayMs: 1500 }), {
      status: 429,
      message: /"retryDelay":"1.5s"/,
    });
    await t.rejects(
      read(answer([text], { fault: { kind: 'stream-error', at: 'midway', transient: true } })),
      { status: 503 },
    );
  }
  const client = open(answer([text]));
  t.ok((await modelsOf(client).countTokens({ model: 'm', contents: 'Hi' })).totalTokens > 0);
  t.strictSame(client.requests, [], 'counting uses up no reply');
});

const chat = WIRES['openai-chat'];

await t.test('Requests past the cap get 400, and the script is told once', async (t) => {
  let capped = 0;
  const client = clients(model.open({ reply: () => answer([text]), maxRequests: 2, capped: () => capped++ }));
  const statuses = [];
  while (statuses.length < 4) statuses.push((await post(chat, client)).status);
  t.same([statuses, capped], [[200, 200, 400, 400], 1]);
});

await t.test('A script that throws gives 500, and an unknown path 404', async (t) => {
  const client = clients(
    model.open({ reply: () => JSON.parse('{'), refused: () => t.fail('not a violation') }),
  );
  t.equal((await post(chat, client)).status, 500);
  t.equal((await post({ path: '/embeddings' }, client)).status, 404);
  t.equal((await fetch(`${client.endpoint.baseUrl}/responses`)).status, 404);
});

await t.test('A hold beyond a fault is still called', async (t) => {
  let held = 0;
  const hold = { at: 'end', until: async () => held++ };
  await watch(chat, open(answer([text], { hold, fault: { kind: 'early-end', at: 'opening' } })));
  t.equal(held, 1);
});

await t.test('Closing the server ends a held request, and base URLs use the advertised host', async (t) => {
  const other = await startScriptedModel({ advertisedHost: 'localhost' });
  const reached = gate();
  const until = () => new Promise(() => reached.release());
  const endpoint = other.open({ reply: () => answer([text], { hold: { at: 'headers', until } }) });
  t.match(endpoint.baseUrl, /^http:\/\/localhost:\d+\/\w{32}\/v1$/);
  const rejected = t.rejects(post(chat, { endpoint }));
  await reached.opened;
  await other.close();
  await rejected;
});

await model.close();
