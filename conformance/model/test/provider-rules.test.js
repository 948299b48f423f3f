import fc from 'fast-check';
import t from 'tap';
import { openaiRules } from '#dist/conformance/model/kit/openai-rules.js';
import { commonRules } from '#dist/conformance/model/kit/rule.js';
import { startScriptedModel } from '#dist/conformance/model/server.js';
import { WIRES } from '#dist/conformance/model/wires/index.js';

const model = await startScriptedModel();

const tested = new Set();

/** An endpoint that always answers with `parts`. Gives a function that posts to it. */
function open(path, base, parts = [{ kind: 'text', text: 'Done' }], finish = 'complete', server = undefined) {
  let violations;
  const { baseUrl } = model.open({
    maxRequests: 10_000,
    server,
    reply: () => ({ kind: 'answer', parts, finish }),
    refused(request) {
      violations = request.violations;
      for (const { rule } of violations) tested.add(rule);
    },
  });
  return async (fields) => {
    violations = [];
    const isRaw = typeof fields === 'string' || Buffer.isBuffer(fields);
    const body = isRaw ? fields : JSON.stringify({ model: 'm', ...base, ...fields });
    const response = await fetch(baseUrl + path, { method: 'POST', body });
    const broken = [...new Set(violations.map((violation) => violation.requirement))];
    return {
      status: response.status,
      body: await response.json(),
      broken,
      first: violations[0]?.message,
      violations,
    };
  };
}

/** Each row has a sentence, the requirement, a refused request, its accepted twin and, if not 400, the status. */
async function check(wire, send, rows) {
  for (const [rule, requirement, refused, accepted, status = 400] of rows) {
    await t.test(`${wire}: ${rule}`, async (t) => {
      const bad = await send(refused);
      t.same([bad.status, bad.broken], [status, [requirement].flat()]);
      t.equal(bad.body.error.message, bad.first);
      if (status === 400)
        t.match(bad.body.error.type ?? bad.body.error.status, /invalid_(request_error|argument)/i);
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
  const keyed = (key) => ({
    tools: [tool('a', { type: 'object', properties: { [key]: { properties: { 'c[d]': {} } } } })],
  });
  const two = assistant(use('a'), use('b'));

  // biome-ignore format: a table
  await check('Messages', messages, [
    ['a call needs its result in the next turn', 'WIRE-1', after(two, user(result('a'))), after(two, user(result('b')), user(result('a')))],
    ['results come before text', 'WIRE-1', after(assistant(use('a')), user(say('x'), result('a'))), after(assistant(use('a')), user(result('a'), say('x')))],
    ['a result needs its call just before', 'WIRE-2', after(...round('a'), assistant(say('x')), user(result('a'))), after(assistant(use('a')), assistant(say('x')), user(result('a')))],
    ['a call has one result', 'WIRE-2', after(...round('a'), user(result('a'))), after(...round('a'), hi)],
    ['call ids are unique within a turn', ['WIRE-3'], after(assistant(use('a'), use('a')), user(result('a'))), after(...round('a'), ...round('a'))],
    ['call ids have no punctuation', 'WIRE-3', after(...round('a.b')), after(...round(`a-_${long(125)}`))],
    ['a replayed name has at most 200 characters', 'WIRE-4', after(assistant({ ...use('a'), name: long(201) }), user(result('a'))), after(assistant({ ...use('a'), name: `.${long(199)}` }), user(result('a')))],
    ['top-level property keys are plain', 'WIRE-6', keyed('a[b]'), keyed('a.b-c')],
    ['top-level property keys have at most 64 characters', 'WIRE-6', keyed(long(65)), keyed(long(64))],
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

  await t.test('A refusal gives its rule, place, remedy and evidence as data', async (t) => {
    const [violation] = (await messages(after(...round('a', [])))).violations;
    t.strictSame(violation.place, ['messages', 1, 'content', 0, 'input']);
    t.match((await messages(after(two, user(result('a'))))).violations[0], {
      rule: 'anthropic-messages/call-without-result',
      place: ['messages', 1, 'content', 1],
      remedy: /^Add a result/,
      evidence: { kind: 'quoted-error', source: /^https:/, date: '2026-01' },
    });
  });

  const binding = open('/messages', messagesBase, thinker, 'complete', {
    enforces: ['anthropic-messages/bound-thinking'],
  });
  await binding({});
  const changed = { ...loop(signed, empty, redacted), system: 'New' };
  await check('Messages', binding, [
    ['thinking can be bound to what came before it', 'WIRE-5', changed, loop(signed, empty, redacted)],
  ]);
  t.equal((await messages(changed)).status, 200, 'a contested rule is off unless a script asks for it');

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
  ['the temperature is at least 0', 'WIRE-7', { temperature: -0.1 }, { temperature: 0 }],
  ['the temperature is at most 2', 'WIRE-7', { temperature: 2.1 }, { temperature: 2 }],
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
  const custom = { type: 'custom_tool_call', call_id: 'a', name: 'exec', input: '' };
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
    ['a custom call has its output', 'WIRE-1', after(custom), after(custom, output('a', { type: 'custom_tool_call_output' }))],
    ['a replayed name has no dot', 'WIRE-4', after(...round('a', { name: 'a.b' })), after(...round('a', { name: 'a-b' }))],
    ['a replayed name is not empty', 'WIRE-4', after(...round('a', { name: '' })), after(...round('a', { name: 'a' }))],
    ['an assistant has no input_text', 'WIRE-4', after(assistant({ type: 'input_text', text: 'x' })), after(assistant({ type: 'output_text', text: 'x' }))],
    ['the output limit is at least 16', 'WIRE-7', { max_output_tokens: 15 }, { max_output_tokens: 16 }],
    ['a reference to a message exists', 'WIRE-7', storing({ id: 'msg_1' }), storing({ ...hi, id: 'msg_1' }), 404],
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
  const named = (name) => ({ ...calls(), tool_calls: [{ id: 'a', function: { name, arguments: '' } }] });
  const offering = (length) => ({
    tools: Array.from({ length }, (_, n) => ({ function: { name: `t${n}` } })),
  });
  const said = { role: 'assistant', content: '' };

  // biome-ignore format: a table
  await check('Chat', chat, [
    ['every call has a result', 'WIRE-1', after(calls('a', 'b'), result('a')), after(calls('a', 'b'), result('b'), result('a'))],
    ['results follow their calls at once', ['WIRE-1', 'WIRE-2'], after(calls('a'), hi, result('a')), after(...round('a'), hi)],
    ['a result has its call', 'WIRE-2', after(result('a')), after(...round('a'))],
    ['a call has one result', 'WIRE-2', after(...round('a'), result('a')), after(...round('a'))],
    ['ids are unique within a round', 'WIRE-3', after(calls('a', 'a'), result('a'), result('a')), after(...round('a'), ...round('a'))],
    ['call ids have at most 64 characters', 'WIRE-3', after(...round(long(65))), after(...round(long(64)))],
    ['a replayed name has no dot', 'WIRE-4', after(named('a.b'), result('a')), after(named('a-b'), result('a'))],
    ['there are at most 128 tools', 'WIRE-6', offering(129), offering(128)],
    ['a list of calls is not empty', 'WIRE-4', after({ ...said, tool_calls: [] }), after(said)],
    ['an assistant message without calls has content', 'WIRE-4', after({ ...said, content: null }), after(said)],
    ['a result has content', 'WIRE-4', after(calls('a'), result('a', null)), after(...round('a'))],
    ...functionRules((tool) => ({ tools: [{ type: 'function', function: tool }] }), 64),
  ]);
}

const prompt = { role: 'user', parts: [{ text: 'Hi' }] };
const geminiAt = (name, enforces) =>
  open(`/models/${name}:generateContent`, { contents: [prompt] }, thinker, 'complete', { enforces });
const gemini = geminiAt('m');
const [signedCall] = (await gemini({})).body.candidates[0].content.parts;
const respond = (more) => ({ function_response: { name: 'read', response: {}, ...more } });
{
  const from = (role, ...parts) => ({ role, parts });
  const after = (...rest) => ({ contents: [prompt, ...rest] });
  const [one, two] = [
    from('model', signedCall),
    from('model', signedCall, { functionCall: { name: 'read' } }),
  ];
  const result = from('user', respond());
  const answered = (more) => after(one, from('user', respond(more)));
  const signedBy = (thoughtSignature, ...rest) =>
    after(from('model', { ...signedCall, thoughtSignature }), result, ...rest);
  const offer = (...functionDeclarations) => ({ tools: [{ functionDeclarations }] });
  const schema = (a, key = 'parameters') =>
    offer({ name: 'a', [key]: { type: 'OBJECT', properties: { a } } });
  const urlSafe = Buffer.from(signedCall.thoughtSignature, 'base64').toString('base64url');
  // biome-ignore format: a table
  await check('Gemini', gemini, [
    ['each call has a response', 'WIRE-1', after(two, result), after(two, result, result)],
    ['no call has two responses', 'WIRE-2', after(one, result, result), after(one, one, from('user', respond(), respond()))],
    ['a response follows its call', 'WIRE-2', after(result), after(one, result, prompt, prompt)],
    ['a call does not come first', 'WIRE-4', { contents: [one, result] }, after(one, result)],
    ['a response has a name', 'WIRE-4', answered({ name: '' }), answered({ id: 'made-up' })],
    ['a response is an object', 'WIRE-4', answered({ response: [] }), answered({ response: { output: [] } })],
    ['a $ref names a media part', 'WIRE-4', answered({ response: { a: { $ref: 'x' } } }), answered({ response: { a: { $ref: 'x' } }, parts: [{ inline_data: { display_name: 'x', mime_type: 'text/plain', data: 'YQ==' } }] })],
    ['a content has parts', 'WIRE-4', after(from('user')), after(from('user', { text: '' }))],
    ['a part has data', 'WIRE-4', after(from('user', {})), after(from('user', { inlineData: { mimeType: 'text/plain', data: 'YQ==' } }))],
    ["the last content is not the model's", 'WIRE-4', after(from('model', { text: 'x' })), after(from('model', { text: 'x' }), prompt)],
    ['a call of the current turn is signed', 'WIRE-5', signedBy(null), signedBy(null, prompt)],
    ['a signature is its own, in either alphabet', 'WIRE-5', signedBy('AAAA'), signedBy(urlSafe)],
    ['a signature is base64', 'WIRE-5', signedBy('AA==AA=='), signedBy('skip_thought_signature_validator')],
    ['a tool name begins with a letter', 'WIRE-6', offer({ name: '2a' }), offer({ name: '_a.b:2' })],
    ['a tool name has at most 128 characters', 'WIRE-6', offer({ name: long(129) }), offer({ name: long(128) })],
    ['tool names are unique', 'WIRE-6', offer({ name: 'a' }, { name: 'a' }), offer({ name: 'a' }, { name: 'b' })],
    ['a tool has one schema', 'WIRE-6', offer({ name: 'a', parameters: {}, parametersJsonSchema: {} }), offer({ name: 'a', parameters: null, parametersJsonSchema: {} })],
    ['parameters have known keywords', 'WIRE-6', schema({ const: 1 }), schema({ const: 1 }, 'parameters_json_schema')],
    ['a type is no list', 'WIRE-6', schema({ type: ['string'] }), schema({ type: 'string', nullable: true })],
    ['an array has items', 'WIRE-6', schema({ type: 'array' }), schema({ type: 'array', items: {} })],
    ['only an array has items', 'WIRE-6', schema({ type: 'string', items: {} }), schema({ type: 'string' })],
    ['no choice is empty', 'WIRE-6', schema({ enum: [''] }), schema({ enum: ['a'] })],
    ['what is required is defined', 'WIRE-6', schema({ required: ['b'] }), schema({ required: ['b'], properties: { b: {} } })],
    ['only an object has properties', 'WIRE-6', schema({ type: 'string', properties: { b: {} } }), schema({ type: 'object', properties: {} })],
    ['there are contents', 'WIRE-7', { contents: [] }, {}],
    ['a role is known', 'WIRE-7', after({ ...prompt, role: 'system' }), after({ parts: prompt.parts })],
  ]);
  // biome-ignore format: a table
  await check('Gemini', geminiAt('m', ['gemini/split-results', 'gemini/text-beside-result']), [
    ['responses come together', 'WIRE-1', after(two, result, result), after(two, from('user', respond(), respond()))],
    ['responses come alone', 'WIRE-4', after(one, from('user', respond(), { text: 'x' })), after(one, result, prompt)],
  ]);
  t.equal((await geminiAt('gemini-2.5-pro')(signedBy(null))).status, 200, 'older models need no signature');
}

{
  const playing = (dialect) =>
    open('/chat/completions', { messages: [hi] }, thinker, 'complete', { dialect });
  const after = (message) => ({
    messages: [hi, message, { role: 'tool', tool_call_id: message.tool_calls[0].id, content: '' }],
  });
  await check('Mistral', playing('mistral'), [
    ['there is no store', 'WIRE-7', { store: false }, {}, 422],
    ['an id has nine characters', 'WIRE-3', after(calls(long(10))), after(calls(long(9)))],
  ]);
  for (const dialect of ['deepseek', 'openrouter', 'gemini-chat']) {
    const send = playing(dialect);
    const { message } = (await send({})).body.choices[0];
    message.tool_calls[0].id = 'a';
    await check(dialect, send, [['reasoning comes back', 'WIRE-5', after(calls('a')), after(message)]]);
  }
}

await t.test('A model that is pinned to spec 1.0 has none of the later rules', async (t) => {
  const pinned = await startScriptedModel({ specVersion: '1.0' });
  t.teardown(() => pinned.close());
  const { baseUrl } = pinned.open({ reply: () => ({ kind: 'answer', parts: [], finish: 'complete' }) });
  const body = JSON.stringify({ model: 'm', messages: [hi], temperature: -1 });
  t.equal((await fetch(`${baseUrl}/chat/completions`, { method: 'POST', body })).status, 200);
});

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
      gemini,
      {
        contents: [prompt, { role: 'model', parts: [signedCall] }, { parts: [respond()] }],
        tools: [
          {
            functionDeclarations: [
              { name: 'a', parameters: { type: 'object', properties: { a: {} }, required: ['a'] } },
            ],
          },
        ],
      },
    ],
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

await t.test('The tests above break every rule of the catalogues', async (t) => {
  const catalogues = await Promise.all(
    WIRES.map((wire) => import(`#dist/conformance/model/wires/${wire}/catalogue.js`)),
  );
  const all = [commonRules, openaiRules, ...catalogues.map(({ rules }) => rules)].flatMap(Object.values);
  t.strictSame(
    all.filter(({ id }) => !tested.has(id)),
    [],
  );
});

await model.close();
