import fc from 'fast-check';
import t from 'tap';
import { startScriptedModel } from '#dist/conformance/model/server.js';

const model = await startScriptedModel();

/** An endpoint that always answers with `parts`. Gives a function that posts to it. */
function open(path, base, parts = [{ kind: 'text', text: 'Done' }], finish = 'complete') {
  let violations;
  const { baseUrl } = model.open({
    maxRequests: 10_000,
    reply: () => ({ kind: 'answer', parts, finish }),
    refused(request) {
      violations = request.violations;
    },
  });
  return async (fields) => {
    violations = [];
    const isRaw = typeof fields === 'string' || Buffer.isBuffer(fields);
    const body = isRaw ? fields : JSON.stringify({ model: 'm', ...base, ...fields });
    const response = await fetch(baseUrl + path, { method: 'POST', body });
    const broken = [...new Set(violations.map((violation) => violation.requirement))];
    return { status: response.status, body: await response.json(), broken, first: violations[0]?.message };
  };
}

/** Each row has a sentence, the requirement, a refused request, its accepted twin and, if not 400, the status. */
async function check(wire, send, rows) {
  for (const [rule, requirement, refused, accepted, status = 400] of rows) {
    await t.test(`${wire}: ${rule}`, async (t) => {
      const bad = await send(refused);
      t.same([bad.status, bad.broken], [status, [requirement].flat()]);
      t.equal(bad.body.error.message, bad.first);
      if (status === 400) t.equal(bad.body.error.type, 'invalid_request_error');
      const good = await send(accepted);
      t.same([good.status, good.first], [200, undefined]);
    });
  }
}

const user = (...content) => ({ role: 'user', content });
const assistant = (...content) => ({ role: 'assistant', content });
const hi = { role: 'user', content: 'Hi' };
const long = (length) => 'x'.repeat(length);
const thinker = [
  { kind: 'reasoning', text: ' Hmm ' },
  { kind: 'reasoning', text: '' },
  { kind: 'reasoning', text: 'Secret', redacted: true },
  { kind: 'call', id: 'thought', name: 'read', arguments: '{}' },
];
const messagesBase = { max_tokens: 2000, messages: [hi] };
const messages = open('/messages?beta=true', messagesBase, thinker);
const responses = open('/responses', { input: [hi], store: false }, thinker);
const chat = open('/chat/completions', { messages: [hi] });
const blocks = (await messages({})).body.content;
const items = (await responses({})).body.output;

{
  const say = (text) => ({ type: 'text', text });
  const use = (id, input = {}) => ({ type: 'tool_use', id, name: 'read', input });
  const result = (id, more) => ({ type: 'tool_result', tool_use_id: id, content: 'ok', ...more });
  const after = (...rest) => ({ messages: [hi, ...rest] });
  const round = (id, input) => [assistant(use(id, input)), user(result(id))];
  const answered = (more) => after(assistant(use('a')), user(result('a', more)));
  const tool = (name, input_schema = { type: 'object' }) => ({ name, input_schema });
  const thinking = (budget_tokens) => ({ thinking: { type: 'enabled', budget_tokens } });
  const [signed, empty, redacted, call] = blocks;
  const loop = (...content) => after(assistant(...content, call), user(result('thought')));
  const earlier = (block) => after(assistant(block, say('So')), hi);
  const marked = { ...say('a'), cache_control: { type: 'ephemeral' } };
  const search = { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: {} };
  const found = { type: 'web_search_tool_result', tool_use_id: 'srvtoolu_1', content: [] };
  const two = assistant(use('a'), use('b'));

  // biome-ignore format: a table
  await check('Messages', messages, [
    ['a call needs its result in the next turn', 'WIRE-1', after(two, user(result('a'))), after(two, user(result('b')), user(result('a')))],
    ['results come before text', 'WIRE-1', after(assistant(use('a')), user(say('x'), result('a'))), after(assistant(use('a')), user(result('a'), say('x')))],
    ['a result needs its call just before', 'WIRE-2', after(...round('a'), assistant(say('x')), user(result('a'))), after(assistant(use('a')), assistant(say('x')), user(result('a')))],
    ['a call has one result', 'WIRE-2', after(...round('a'), user(result('a'))), after(...round('a'), hi)],
    ['call ids are unique within a turn', ['WIRE-3'], after(assistant(use('a'), use('a')), user(result('a'))), after(...round('a'), ...round('a'))],
    ['call ids have no punctuation', 'WIRE-3', after(...round('a.b')), after(...round(`a-_${long(125)}`))],
    ['input is an object', 'WIRE-4', after(...round('a', [])), after(...round('a', {}))],
    ['an error result has content', 'WIRE-4', answered({ is_error: true, content: '' }), answered({ content: '' })],
    ['a result has no empty text block', 'WIRE-4', answered({ content: [say('')] }), answered({ content: [] })],
    ['text is not blank', 'WIRE-4', after(user(say(' \n'))), after(user(say(' .\n')))],
    ['a message has content', 'WIRE-4', after(assistant(), hi), after(assistant(say('x')), hi)],
    ['there is a message', 'WIRE-4', { messages: [] }, after()],
    ['there are at most 100,000 messages', 'WIRE-4', { messages: Array(100_001).fill(hi) }, { messages: Array(100_000).fill(hi) }],
    ["the last message is the user's", 'WIRE-4', after(assistant(say('x'))), after(assistant(say('x')), hi, { role: 'system', content: 'x' })],
    ['surrogates are paired', 'WIRE-4', after(user(say('\ud83d'))), JSON.stringify({ model: 'm', ...messagesBase, system: '😀 \\ud83d' }).replace('😀', '\\ud83d\\ude00')],
    ['thinking is not altered', 'WIRE-5', earlier({ ...signed, thinking: 'Hmm' }), earlier(signed)],
    ['thinking is signed', 'WIRE-5', earlier({ ...empty, signature: undefined }), earlier(empty)],
    ["redacted thinking is not another wire's", 'WIRE-5', earlier({ ...redacted, data: items[2].encrypted_content }), earlier(redacted)],
    ['the latest thinking is whole', 'WIRE-5', loop(signed, redacted), loop(signed, empty, redacted)],
    ['the latest thinking keeps its order', 'WIRE-5', loop(empty, signed, redacted), { ...loop(signed, empty, redacted), ...thinking(1024) }],
    ['thinking may be dropped only when it is off', 'WIRE-5', { ...loop(), ...thinking(1024) }, loop()],
    ['thinking opens the turn that had it', 'WIRE-5', { ...loop(say('x'), signed, empty, redacted), ...thinking(1024) }, { ...after(...round('a')), ...thinking(1024) }],
    ['tool names have no dot', 'WIRE-6', { tools: [tool('a.b')] }, { tools: [tool('a-b'), { type: 'web_search_20250305', name: 'web_search' }] }],
    ['tool names have at most 128 characters', 'WIRE-6', { tools: [tool(long(129))] }, { tools: [tool(long(128))] }],
    ['tool names are unique', 'WIRE-6', { tools: [tool('a'), tool('a')] }, { tools: [tool('a'), tool('b')] }],
    ['a schema is of an object', 'WIRE-6', { tools: [tool('a', {})] }, { tools: [tool('a')] }],
    ['a schema has no union at its root', 'WIRE-6', { tools: [tool('a', { type: 'object', anyOf: [] })] }, { tools: [tool('a', { type: 'object', properties: { a: { anyOf: [] } } })] }],
    ['there are at most four cache markers', 'WIRE-7', { system: [marked, marked], ...answered({ content: [marked, marked, marked] }) }, { system: [marked, marked], ...after(user(marked, marked)) }],
    ['the thinking budget is at least 1024', 'WIRE-7', thinking(1023), thinking(1024)],
    ['the thinking budget is below max_tokens', 'WIRE-7', thinking(2000), thinking(1999)],
    ['max_tokens is required', 'WIRE-7', { max_tokens: undefined }, {}],
    ['a thread that is continued exists', 'WIRE-7', { thread: { type: 'continue', previous_message_id: 'msg_1' } }, { thread: { type: 'create' } }, 404],
  ]);

  const paused = open('/messages', messagesBase, [{ kind: 'text', text: 'Wait' }], 'paused');
  await paused({});
  // biome-ignore format: a table
  await check('Messages', paused, [
    ['only the paused turn may come last', 'WIRE-4', after(assistant(say('Other'))), after(assistant(say('Wait')))],
    ['a server tool has its result unless paused', 'WIRE-4', after(assistant(search), hi), after(assistant(search))],
    ['a server result has its call', 'WIRE-4', after(assistant(found), hi), after(assistant(search), assistant(found), hi)],
    ['a signature holds on another endpoint', 'WIRE-5', earlier({ ...signed, signature: empty.signature }), earlier(signed)],
  ]);
}

const closed = {
  type: 'object',
  properties: { a: { type: 'string' } },
  required: ['a'],
  additionalProperties: false,
};
const loose = { ...closed, properties: { a: { type: 'array', items: { type: 'object' } } } };
// biome-ignore format: a table
const functionRules = (offer, longest) => [
  ['tool names have no dot', 'WIRE-6', offer({ name: 'a.b' }), offer({ name: 'a-b' })],
  [`tool names have at most ${longest} characters`, 'WIRE-6', offer({ name: long(longest + 1) }), offer({ name: long(longest) })],
  ['a strict schema closes every object', 'WIRE-6', offer({ name: 'a', strict: true, parameters: loose }), offer({ name: 'a', parameters: loose })],
  ['a strict schema requires every property', 'WIRE-6', offer({ name: 'a', strict: true, parameters: { ...closed, required: undefined } }), offer({ name: 'a', strict: true, parameters: closed })],
  ['a model is named', 'WIRE-7', { model: undefined }, {}],
];

{
  const call = (call_id, more) => ({ type: 'function_call', call_id, name: 'read', arguments: '{', ...more });
  const output = (call_id, more) => ({ type: 'function_call_output', call_id, output: '', ...more });
  const after = (...rest) => ({ input: [hi, ...rest] });
  const round = (id, more) => [call(id, more), output(id)];
  const [reasoning] = items;
  const stored = (await responses({ store: true })).body;
  const [first, second, third, storedCall] = stored.output;
  const storing = (...rest) => ({ ...after(...rest), store: true });
  const done = output('thought');
  const format = (schema) => ({ text: { format: { type: 'json_schema', strict: true, schema } } });

  // biome-ignore format: a table
  await check('Responses', responses, [
    ['a call has its output, adjacent or not', 'WIRE-1', after(call('a'), hi), after(call('a'), hi, output('a'))],
    ['an output has its call', 'WIRE-2', after(output('a')), after(...round('a'))],
    ['an output may answer a tool search', 'WIRE-2', after(output('a')), after({ type: 'tool_search_call', call_id: 'a' }, output('a'))],
    ['an output may answer a call in a conversation', 'WIRE-2', after(output('a')), { ...after(output('a')), conversation: 'conv_1' }],
    ['a call has one output', 'WIRE-2', after(...round('a'), output('a')), after(...round('a.b'))],
    ['calls that share an id have one output each', 'WIRE-2', after(...round('a'), ...round('a'), output('a')), after(call('a'), ...round('a'), output('a'), ...round('a'))],
    ['item ids are unique', 'WIRE-3', after(...round('a', { id: 'fc_1' }), ...round('b', { id: 'fc_1' })), after(...round('a', { id: 'fc_1' }), ...round('b', { id: 'fc_2' }))],
    ['call ids have at most 64 characters', 'WIRE-3', after(...round(long(65))), after(...round(long(64)))],
    ['item ids have at most 64 characters', 'WIRE-3', after(...round('a', { id: `fc${long(63)}` })), after(...round('a', { id: `fc${long(62)}` }))],
    ["an item id has its type's prefix", 'WIRE-3', after({ ...hi, id: 'fc_1' }), after({ ...hi, id: 'msg_1' })],
    ['an output has the output field', 'WIRE-4', after(call('a'), output('a', { output: undefined })), after(...round('a'))],
    ['arguments have a greatest size', 'WIRE-4', after(...round('a', { arguments: long(2 ** 20 + 1) })), after(...round('a', { arguments: long(2 ** 20) }))],
    ['a bare reasoning id is not found without store', 'WIRE-5', after({ ...reasoning, encrypted_content: undefined }), after(reasoning), 404],
    ['a reference is found only if it was stored', 'WIRE-5', storing({ type: 'item_reference', id: reasoning.id }), storing(...stored.output.map(({ id }) => ({ id })), done), 404],
    ['encrypted content is not altered', 'WIRE-5', after({ ...reasoning, encrypted_content: `${reasoning.encrypted_content}A` }), after(reasoning, hi)],
    ["encrypted content is not another wire's", 'WIRE-5', after({ ...reasoning, encrypted_content: blocks[2].data }), after({ ...reasoning, id: undefined })],
    ['reasoning has a summary', 'WIRE-5', after({ ...reasoning, summary: undefined }), after({ ...reasoning, summary: [] })],
    ['stored reasoning is followed by its partner', 'WIRE-5', storing(first, second, third, hi), storing(first, second, third, storedCall, done)],
    ['a stored item comes with its reasoning', 'WIRE-5', storing(storedCall, done), after(items[3], done)],
    ['a previous response exists', 'WIRE-7', { previous_response_id: 'resp_1' }, { previous_response_id: stored.id, input: [done] }],
    ['the calls of a previous response have outputs', 'WIRE-1', { previous_response_id: stored.id }, { previous_response_id: stored.id, input: [done, hi] }],
    ['a strict output schema is closed', 'WIRE-7', format(loose), format(closed)],
    ...functionRules((tool) => ({ tools: [{ type: 'function', ...tool }, { type: 'web_search' }] }), 128),
  ]);

  await t.test('Responses: a call names the namespace that offers its tool', async (t) => {
    const tools = [{ type: 'namespace', name: 'host', tools: [{ type: 'function', name: 'read' }] }];
    t.match((await responses({ tools })).body.output.at(-1), { name: 'read', namespace: 'host' });
  });
}

const calls = (...ids) => ({
  role: 'assistant',
  content: null,
  tool_calls: ids.map((id) => ({ id, type: 'function', function: { name: 'read', arguments: '{' } })),
});
{
  const result = (id, content = '') => ({ role: 'tool', tool_call_id: id, content });
  const after = (...rest) => ({ messages: [hi, ...rest] });
  const round = (id) => [calls(id), result(id)];
  const said = { role: 'assistant', content: '' };

  // biome-ignore format: a table
  await check('Chat', chat, [
    ['every call has a result', 'WIRE-1', after(calls('a', 'b'), result('a')), after(calls('a', 'b'), result('b'), result('a'))],
    ['results follow their calls at once', ['WIRE-1', 'WIRE-2'], after(calls('a'), hi, result('a')), after(...round('a'), hi)],
    ['a result has its call', 'WIRE-2', after(result('a')), after(...round('a'))],
    ['a call has one result', 'WIRE-2', after(...round('a'), result('a')), after(...round('a'))],
    ['ids are unique within a round', 'WIRE-3', after(calls('a', 'a'), result('a'), result('a')), after(...round('a'), ...round('a'))],
    ['call ids have at most 64 characters', 'WIRE-3', after(...round(long(65))), after(...round(long(64)))],
    ['a list of calls is not empty', 'WIRE-4', after({ ...said, tool_calls: [] }), after(said)],
    ['an assistant message without calls has content', 'WIRE-4', after({ ...said, content: null }), after(said)],
    ['a result has content', 'WIRE-4', after(calls('a'), result('a', null)), after(...round('a'))],
    ...functionRules((tool) => ({ tools: [{ type: 'function', function: tool }] }), 64),
  ]);
}

await t.test('A body that is no JSON object is refused, and one over 32 MiB gets 413', async (t) => {
  for (const send of [messages, responses, chat]) {
    for (const body of ['', '{', 'null', '[]', Buffer.from([0x22, 0xff, 0x22])]) {
      t.match(await send(body), { status: 400, broken: ['WIRE-7'] });
    }
  }
  const padded = (size) => JSON.stringify({ model: 'm', messages: [hi] }).padEnd(size);
  t.match(await chat(padded(2 ** 25 + 1)), { status: 413, broken: ['WIRE-4'] });
  t.equal((await chat(padded(2 ** 25))).status, 200);
});

/** Every place in a JSON value, as a list of keys. */
function places(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [
    [key],
    ...places(child).map((rest) => [key, ...rest]),
  ]);
}

await t.test('Junk at any place in a body is accepted or refused, and never breaks the server', async (t) => {
  const definition = { name: 'read', strict: true, parameters: closed };
  const result = { type: 'tool_result', tool_use_id: 'thought', content: [{ type: 'text', text: 'ok' }] };
  const bodies = new Map([
    [
      messages,
      {
        system: 'x',
        messages: [hi, assistant(...blocks), user(result)],
        tools: [{ name: 'read', input_schema: closed }],
        thinking: { type: 'enabled', budget_tokens: 1024 },
        thread: { type: 'create' },
      },
    ],
    [
      responses,
      {
        store: true,
        input: [hi, ...items, { type: 'function_call_output', call_id: 'thought', output: '' }],
        tools: [{ type: 'namespace', name: 'host', tools: [{ type: 'function', ...definition }] }],
      },
    ],
    [
      chat,
      {
        messages: [hi, calls('a'), { role: 'tool', tool_call_id: 'a', content: '' }],
        tools: [{ type: 'function', function: definition }],
      },
    ],
  ]);
  const junk = fc.oneof(
    fc.constantFrom(undefined, null, [null], [[]], { toString: 1 }),
    fc.jsonValue({ maxDepth: 2 }),
  );
  for (const [send, valid] of bodies) {
    t.equal((await send(valid)).status, 200);
    const survives = fc.asyncProperty(fc.constantFrom(...places(valid)), junk, async (keys, value) => {
      const body = structuredClone(valid);
      keys.slice(0, -1).reduce((holder, key) => holder[key], body)[keys.at(-1)] = value;
      return (await send(body)).status < 500;
    });
    await t.resolves(fc.assert(survives, { seed: 1, numRuns: 200 }));
  }
});

await model.close();
