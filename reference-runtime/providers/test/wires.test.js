// The wires against hand-made streams: what goes out, and how each kind of answer is described.
import { once } from 'node:events';
import { createServer, globalAgent } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import t from 'tap';
import { MAX_RESPONSE_BYTES } from '#dist/reference-runtime/providers/kit/connection.js';
import { openWire } from '#dist/reference-runtime/providers/open-wire.js';

const [RESPONSES, CHAT, MESSAGES] = ['openai-responses', 'openai-chat', 'anthropic-messages'];
const SECRET = 'made-up-secret';
const handlers = [];
const server = createServer(async (request, response) => {
  const { seen, answer } = handlers[request.url.split('/')[1]];
  const closed = once(response, 'close');
  seen.push({ headers: request.headers, socket: request.socket, closed, body: await json(request) });
  answer(response, seen.at(-1).body);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
t.teardown(() => server.close().closeAllConnections());

function endpoint(answer) {
  const seen = [];
  const index = handlers.push({ seen, answer }) - 1;
  return { seen, baseUrl: `http://127.0.0.1:${server.address().port}/${index}/v1` };
}

async function ask(
  name,
  answer,
  { credential = async () => ({ kind: 'api-key', secret: SECRET }), ...request } = {},
) {
  const { seen, baseUrl } = endpoint(answer);
  const wire = await openWire(name, { baseUrl, credential });
  const outcome = await wire({
    model: 'asked',
    items: [user('Hi')],
    tools: [],
    idleMs: 60_000,
    signal: new AbortController().signal,
    onDelta() {},
    ...request,
  });
  return { outcome, requests: seen.length, ...seen[0], last: seen.at(-1)?.body };
}

const sse = (events) =>
  events
    .map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
    .join('');
const open = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });
const stream = (events) => (response) => open(response).end(sse(events));
const status = (code, body, headers) => (response) =>
  response.writeHead(code, headers).end(JSON.stringify(body));

const user = (text) => ({ kind: 'user', text });
const text = (said) => ({ kind: 'text', text: said });
const call = (call_id, input = '{}') => ({ kind: 'call', call_id, name: 'read', arguments: input });
const result = (call_id, said, failed = false) => ({ kind: 'result', call_id, text: said, failed });
const opaque = (wire, content) => ({ kind: 'opaque', wire, content });

const start = (usage) => ({ type: 'message_start', message: { usage } });
const block = (content_block, ...deltas) => [
  { type: 'content_block_start', index: 0, content_block },
  ...deltas.map((delta) => ({ type: 'content_block_delta', index: 0, delta })),
  { type: 'content_block_stop', index: 0 },
];
const stop = (stop_reason, usage) => [
  { type: 'message_delta', delta: { stop_reason }, usage },
  { type: 'message_stop' },
];
const hello = {
  [RESPONSES]: [
    { type: 'response.output_text.delta', delta: 'Hé' },
    {
      type: 'response.output_item.done',
      item: { type: 'message', content: [{ type: 'output_text', text: 'Hé' }] },
    },
    { type: 'response.completed', response: { output: [] } },
  ],
  [CHAT]: [{ choices: [{ delta: { content: 'Hé' } }] }, { choices: [{ finish_reason: 'stop' }] }],
  [MESSAGES]: [
    start(),
    ...block({ type: 'text', text: '' }, { type: 'text_delta', text: 'Hé' }),
    ...stop('end_turn'),
  ],
};
const sent = async (name, request) => (await ask(name, stream(hello[name]), request)).body;

for (const name of [RESPONSES, CHAT, MESSAGES]) {
  const greet = stream(hello[name]);
  const unfinished = sse(hello[name].slice(0, -1));

  await t.test(`${name}: unknown events are ignored, and unreported usage is absent`, async (t) => {
    const { outcome } = await ask(name, stream([{ type: 'novelty' }, ...hello[name]]));
    t.strictSame(outcome, { kind: 'response', items: [text('Hé')], finish: 'complete', model: 'asked' });
  });

  await t.test(`${name}: the environment has no effect, and no credential means no header`, async (t) => {
    const stray = {
      API_KEY: 'stray',
      AUTH_TOKEN: 'stray',
      ORG_ID: 'stray',
      PROJECT_ID: 'stray',
      LOG: 'debug',
    };
    stray.CUSTOM_HEADERS = 'x-extra: stray\nauthorization: stray';
    for (const [key, value] of Object.entries(stray)) {
      for (const variable of [`OPENAI_${key}`, `ANTHROPIC_${key}`]) {
        process.env[variable] = value;
        t.teardown(() => delete process.env[variable]);
      }
    }
    const logs = ['log', 'info', 'debug'].map((level) => t.capture(console, level));
    const { outcome, headers } = await ask(name, greet, { credential: async () => undefined });
    t.equal(outcome.kind, 'response');
    t.notMatch(JSON.stringify(headers), /stray|authorization|api-key/);
    t.same(
      logs.flatMap((calls) => calls()),
      [],
    );
  });

  await t.test(`${name}: a credential goes in one header, and into no message`, async (t) => {
    const refuse = status(401, { error: { type: 'authentication_error', message: `Bad key ${SECRET}` } });
    const { outcome, headers } = await ask(name, refuse);
    t.match(outcome, {
      source: 'status',
      status: 401,
      code: 'authentication_error',
      message: 'Bad key [credential]',
    });
    const expected = name === MESSAGES ? [undefined, SECRET] : [`Bearer ${SECRET}`, undefined];
    t.strictSame([headers.authorization, headers['x-api-key']], expected);
    const bearer = await ask(name, greet, {
      credential: async () => ({ kind: 'bearer', secret: 'token\r\n' }),
    });
    t.strictSame([bearer.headers.authorization, bearer.headers['x-api-key']], ['Bearer token', undefined]);
    const broken = await ask(name, greet, {
      credential: async () => ({ kind: 'bearer', secret: 'top\nsecret' }),
    });
    t.equal(broken.outcome.kind, 'failure');
    t.notMatch(broken.outcome.message, /secret/);
  });

  await t.test(`${name}: a redirect is reported and not followed`, async (t) => {
    const elsewhere = endpoint(greet);
    const { outcome } = await ask(name, status(307, {}, { location: elsewhere.baseUrl }));
    t.match(outcome, { source: 'status', status: 307, message: elsewhere.baseUrl });
    t.same(elsewhere.seen, []);
  });

  await t.test(`${name}: a failed request is sent once, and says how long to wait`, async (t) => {
    for (const [headers, wait] of [
      [{ 'retry-after-ms': '250', 'retry-after': '9' }, 250],
      [{ 'retry-after': '2' }, 2000],
      [{ 'retry-after': new Date(0).toUTCString() }, 0],
      [{ 'retry-after': '-1' }, undefined],
      [{ 'retry-after': 'soon' }, undefined],
    ]) {
      const { outcome, requests } = await ask(name, status(429, {}, headers));
      t.strictSame([outcome.status, outcome.retryAfterMs, requests], [429, wait, 1]);
    }
    const later = { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() };
    const { retryAfterMs } = (await ask(name, status(503, {}, later))).outcome;
    t.ok(retryAfterMs > 3_000_000 && retryAfterMs <= 3_600_000);
  });

  await t.test(`${name}: a stream that is cut, unreadable or endless is a failure`, async (t) => {
    const flood = (response) => open(response).write(`data: ${'x'.repeat(MAX_RESPONSE_BYTES)}`);
    for (const [answer, expected] of [
      [
        (response) => open(response).end(unfinished),
        { source: 'connection', code: 'early-end', afterOutput: true },
      ],
      [(response) => open(response).end(sse(hello[name]).slice(0, -9)), { code: 'early-end' }],
      [(response) => response.destroy(), { source: 'connection', code: 'connection', afterOutput: false }],
      [(response) => open(response).write(unfinished, () => response.destroy()), { code: 'connection' }],
      [(response) => open(response).end('event: x\ndata: {"a\n\n'), { source: 'stream', code: 'malformed' }],
      [status(200, {}, { 'content-type': 'text/html' }), { code: 'malformed', message: 'text/html' }],
      [(response) => response.writeHead(502).end('Bad gateway'), { status: 502, message: 'Bad gateway' }],
      [status(400, { message: 'Over the maximum context length' }), { code: 'context_length_exceeded' }],
      [status(404, { detail: 'No such model' }), { status: 404, message: 'No such model' }],
      [flood, { source: 'stream', code: 'oversized' }],
    ]) {
      t.match((await ask(name, answer)).outcome, { kind: 'failure', ...expected });
    }
  });

  await t.test(`${name}: silence is a failure, before the headers or after them`, async (t) => {
    for (const answer of [() => {}, (response) => open(response).write(unfinished)]) {
      t.match((await ask(name, answer, { idleMs: 30 })).outcome, { source: 'connection', code: 'idle' });
    }
  });

  await t.test(`${name}: an abort closes the connection, or prevents it`, async (t) => {
    const controller = new AbortController();
    const { signal } = controller;
    const held = await ask(name, (response) => open(response).write(unfinished), {
      signal,
      onDelta: () => controller.abort(),
    });
    await held.closed;
    t.match(held.outcome, { kind: 'failure', source: 'connection', code: 'connection' });
    t.match(await ask(name, greet, { signal }), { outcome: { code: 'connection' }, requests: 0 });
    const never = () => new Promise(() => {});
    t.match(await ask(name, greet, { signal, credential: never }), { outcome: { code: 'connection' } });
  });

  await t.test(`${name}: a socket serves the next request too`, async (t) => {
    const sockets = new Set();
    for (let turn = 0; turn < 10; turn++) sockets.add((await ask(name, greet)).socket);
    t.ok(sockets.size < 5);
  });

  await t.test(`${name}: no unpaired surrogate or foreign block is sent`, async (t) => {
    const foreign = opaque(name === MESSAGES ? RESPONSES : MESSAGES, { type: 'novelty', data: 'foreign' });
    const items = [user('a\ud83d 😀 \\ud83d'), foreign, call('c'), result('c', '\ude00')];
    const body = JSON.stringify(await sent(name, { items }));
    t.match(body, JSON.stringify('a\ufffd 😀 \\ud83d'));
    t.notMatch(body, /foreign|ude00/);
  });
}

await t.test(
  'keep-alives restart the idle limit, and nothing is awaited after the terminal event',
  async (t) => {
    const drip = async (response) => {
      open(response);
      for (let beat = 0; beat < 50; beat++) {
        response.write(':\n');
        await delay(50);
      }
      response.write(sse(hello[RESPONSES]));
    };
    t.equal((await ask(RESPONSES, drip, { idleMs: 2000 })).outcome.kind, 'response');
  },
);

await t.test('a schema that providers refuse becomes a plain object type', async (t) => {
  const $defs = {
    byId: { properties: { by: { const: 'id' }, id: { type: 'integer' } }, allOf: [{ $ref: '#/$defs/byId' }] },
  };
  const union = { $defs, anyOf: [{ $ref: '#/$defs/byId' }, { properties: { by: { const: 'name' } } }] };
  const tools = [union, {}].map((input_schema, index) => ({
    name: `t${index}`,
    description: '',
    input_schema,
  }));
  const [adapted, empty] = (await sent(MESSAGES, { tools })).tools.map((tool) => tool.input_schema);
  t.strictSame(Object.keys(adapted), ['$defs', 'type', 'properties', 'description']);
  t.strictSame(adapted.properties, {
    by: { anyOf: [{ const: 'name' }, { const: 'id' }] },
    id: { type: 'integer' },
  });
  t.strictSame(empty, { type: 'object', properties: {} });
  t.match((await sent(RESPONSES, { tools })).tools[0], { parameters: adapted, strict: false });
  t.match((await sent(CHAT, { tools })).tools[0].function, { parameters: adapted });
});

await t.test(
  'Responses replays phase and encrypted reasoning, but no reasoning that led to nothing',
  async (t) => {
    const reasoning = { type: 'reasoning', id: 'rs_1', summary: [], encrypted_content: 'sealed' };
    const bare = opaque(RESPONSES, { type: 'reasoning', id: 'rs_2', summary: [] });
    const said = [opaque(RESPONSES, reasoning), bare, { ...text('So'), phase: 'commentary' }];
    const body = await sent(RESPONSES, {
      items: [...said, opaque(RESPONSES, reasoning), text(' '), user('Go')],
    });
    t.match(body, { store: false, stream: true, include: ['reasoning.encrypted_content'] });
    t.strictSame(body.input, [
      reasoning,
      { type: 'message', role: 'assistant', content: 'So', phase: 'commentary' },
      { type: 'message', role: 'user', content: 'Go' },
    ]);
  },
);

await t.test('Messages gets results first, nothing blank, and four cache markers', async (t) => {
  const rounds = ['x', 'y', 'z'].flatMap((id) => [call(id), result(id, 'ok')]);
  const last = [
    text('\n'),
    call('a', '{"s":"\\ud83d"}'),
    call('b'),
    result('a', ''),
    user(' '),
    result('b', '', true),
  ];
  const tools = [{ name: 'read', description: 'Reads.', input_schema: {} }];
  const body = await sent(MESSAGES, {
    instructions: 'Be brief.',
    tools,
    items: [user('Hi'), ...rounds, ...last],
  });
  t.equal(body.max_tokens, 8192);
  t.equal(JSON.stringify(body).match(/cache_control/g).length, 4);
  t.strictSame(
    body.messages.at(-2).content.map((part) => part.input),
    [{ s: '\ufffd' }, {}],
  );
  t.strictSame(body.messages.at(-1).content, [
    { type: 'tool_result', tool_use_id: 'a' },
    { type: 'tool_result', tool_use_id: 'b', content: 'The tool failed and gave no reason.', is_error: true },
    { type: 'text', text: '(empty message)', cache_control: { type: 'ephemeral' } },
  ]);
});

await t.test('Messages keeps an unpaired server tool only while it is the paused tail', async (t) => {
  const thinking = { type: 'thinking', thinking: '', signature: 'signed' };
  const use = { type: 'server_tool_use', id: 's', name: 'web_search', input: {} };
  const found = { type: 'web_search_tool_result', tool_use_id: 's', content: [] };
  const replay = async (blocks, ...after) => {
    const items = [user('Hi'), ...blocks.map((content) => opaque(MESSAGES, content)), ...after];
    return (await sent(MESSAGES, { items })).messages.find(({ role }) => role === 'assistant')?.content;
  };
  t.strictSame(await replay([thinking, use]), [thinking, use]);
  t.strictSame(await replay([thinking, use], user('Stop')), undefined);
  t.strictSame(await replay([thinking, use, found], user('Go')), [thinking, use, found]);
  t.strictSame(await replay([{ ...thinking, signature: '' }, found, { type: 'novelty' }], user('Go')), [
    { type: 'novelty' },
  ]);
});

await t.test('Messages usage is a sum of the latest counters, or absent', async (t) => {
  const first = {
    input_tokens: 5,
    cache_read_input_tokens: 100,
    cache_creation_input_tokens: 10,
    output_tokens: 1,
  };
  const parts = { cached_input_tokens: 100, cache_creation_input_tokens: 10 };
  for (const [opening, closing, usage] of [
    [first, { input_tokens: null, output_tokens: 7 }, { input_tokens: 115, output_tokens: 7, ...parts }],
    [first, { input_tokens: 9, output_tokens: 7 }, { input_tokens: 119, output_tokens: 7, ...parts }],
    [
      { input_tokens: 5, cache_read_input_tokens: null },
      { output_tokens: 7 },
      { input_tokens: 5, output_tokens: 7 },
    ],
    [first, undefined, undefined],
    [null, { output_tokens: 7 }, undefined],
    [{ ...first, cache_read_input_tokens: '100' }, { output_tokens: 7 }, undefined],
  ]) {
    const { outcome } = await ask(MESSAGES, stream([start(opening), ...stop('end_turn', closing)]));
    t.strictSame([outcome.kind, outcome.usage], ['response', usage]);
  }
});

await t.test('on Messages a call without deltas has arguments only if its block was complete', async (t) => {
  const whole = block({ type: 'tool_use', id: 'c', name: 'read', input: {} });
  const answer = async (events) => (await ask(MESSAGES, stream([start(), ...events]))).outcome;
  t.strictSame((await answer([...whole, ...stop('tool_use')])).items, [call('c', '{}')]);
  t.strictSame((await answer([whole[0], ...stop('max_tokens')])).items, [call('c', '')]);
  for (const reason of ['model_context_window_exceeded', 'schema_enforcement_failed', 'novelty']) {
    t.match(await answer(stop(reason)), { finish: 'cut-short', reason });
  }
});

await t.test(
  'Chat joins interleaved calls, and replays reasoning under the name that it came in',
  async (t) => {
    const part = (index, id, piece) => ({
      tool_calls: [{ index, id, function: { name: id && 'read', arguments: piece } }],
    });
    const deltas = [
      { reasoning_content: 'Hm' },
      part(0, 'a', '{"n"'),
      part(1, 'b', '{}'),
      part(0, undefined, ':1}'),
      part(0, 'c', '{}'),
    ];
    const chunks = [
      ...deltas.map((delta) => ({ choices: [{ delta }] })),
      { choices: [{ finish_reason: 'tool_calls' }] },
    ];
    const { outcome } = await ask(CHAT, stream([...chunks, { choices: [], usage: { prompt_tokens: 3 } }]));
    t.strictSame(outcome.items.slice(1), [call('a', '{"n":1}'), call('b'), call('c')]);
    t.equal(outcome.usage, undefined);
    t.match((await sent(CHAT, { items: outcome.items })).messages, [
      { role: 'assistant', reasoning_content: 'Hm' },
    ]);
  },
);

await t.test(
  'on Messages a current Claude gets room to think, and another model what any allows',
  async (t) => {
    const limitOf = async (request) => (await sent(MESSAGES, request)).max_tokens;
    t.equal(await limitOf({ model: 'claude-opus-5-6' }), 32_000);
    t.equal(await limitOf({ model: 'claude-3-5-haiku-20241022' }), 8192);
    t.equal(await limitOf({ model: 'claude-opus-5-6', maxOutputTokens: 99 }), 99);
  },
);

/** Refuses a request that holds `mark`, in the provider's own words. */
const refusing = (name, mark, error) => (response, body) =>
  (JSON.stringify(body).includes(mark) ? status(400, { error }) : stream(hello[name]))(response);

await t.test('a model that takes no forced tool is asked without one', async (t) => {
  const message = 'tool_choice: type "tool" and "any" are not supported for this model.';
  const request = { tools: [{ name: 'answer', description: '', input_schema: {} }], forcedTool: 'answer' };
  for (const name of [MESSAGES, CHAT]) {
    const { outcome, requests, last } = await ask(name, refusing(name, 'tool_choice', { message }), request);
    t.strictSame([outcome.kind, requests, last.tools.length], ['response', 2, 1]);
  }
  const other = await ask(MESSAGES, refusing(MESSAGES, 'tool_choice', { message: 'No such model' }), request);
  t.strictSame([other.outcome.status, other.requests], [400, 1]);
});

for (const [name, sealed, error] of [
  [
    MESSAGES,
    (signature) => ({ type: 'thinking', thinking: '', signature }),
    {
      message:
        'messages.1.content.0: Invalid `signature` in `thinking` block. The block is bound to a different conversation.',
    },
  ],
  [
    RESPONSES,
    (encrypted_content) => ({ type: 'reasoning', id: 'rs_1', summary: [], encrypted_content }),
    { code: 'invalid_encrypted_content', message: 'The encrypted content could not be verified.' },
  ],
]) {
  await t.test(
    `${name}: reasoning that has gone stale is left out from then on, and newer is kept`,
    async (t) => {
      const round = (mark) => [opaque(name, sealed(mark)), call(mark[0]), result(mark[0], 'ok')];
      const items = [user('Hi'), ...round('stale')];
      const first = await ask(name, refusing(name, 'stale', error), { items });
      t.strictSame([first.outcome.kind, first.requests], ['response', 2]);
      const next = await ask(name, refusing(name, 'stale', error), { items: [...items, ...round('fresh')] });
      t.strictSame([next.outcome.kind, next.requests], ['response', 1]);
      t.match(JSON.stringify(next.body), 'fresh');
      const stubborn = await ask(name, refusing(name, 'Hi', error), {
        items: [user('Hi'), ...round('other')],
      });
      t.strictSame([stubborn.outcome.status, stubborn.requests], [400, 2]);
    },
  );
}

await t.test("a direct request goes through Node's global agent", async (t) => {
  const used = t.capture(globalAgent, 'addRequest', globalAgent.addRequest);
  for (const name of [RESPONSES, CHAT, MESSAGES]) await sent(name);
  t.equal(used().length, 3);
});
