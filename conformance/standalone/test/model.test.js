import { join } from 'node:path';
import { execa } from 'execa';
import { startModel, withModel } from 'harness-spec/model';
import { problemsWith } from 'harness-spec/schemas';
import t from 'tap';
import { WIRES as REGISTERED } from '#dist/conformance/model/wires/index.js';
import { conformance, folderWith } from '../../test/support.js';
import { send, serving, WIRES } from './support.js';

const chat = WIRES['openai-chat'];
const ask = ({ url }, messages = chat.minimal.messages) => send(url + chat.path, { model: 'm', messages });

await t.test('every wire answers a legal request and refuses an illegal one', async (t) => {
  t.same(Object.keys(WIRES), REGISTERED);
  const model = await startModel();
  t.teardown(model.close);
  for (const [wire, { path, key, minimal, unanswered }] of Object.entries(WIRES)) {
    await model.play([]);
    const headers = { authorization: 'Bearer a-private-key' };
    t.match(await send(`${model.url}${path}?beta=true`, minimal, { headers }), {
      status: 200,
      text: 'Done.',
    });
    await model.verify();
    const { status, text } = await send(model.url + path, { ...minimal, [key]: unanswered });
    const report = await model.report();
    t.equal(status, 400);
    t.match(report.requests, [
      { wire, outcome: 'stock', body: minimal, history: [{ kind: 'user', text: 'Hello.' }] },
      { outcome: 'refused', faults: [{ path: `${key}[1]`, message: JSON.parse(text).error.message }] },
    ]);
    t.same(problemsWith('ModelReport', report), []);
    t.notMatch(JSON.stringify(report), 'a-private-key');
    await t.rejects(model.verify(), { message: `request 2 (${wire}) breaks ${wire}/call-without-result` });
  }
});

await t.test('the stock answer obeys the tool choice and the schema', async (t) => {
  const schema = { type: 'object', properties: { n: { type: 'integer', minimum: 7 } }, required: ['n'] };
  const named = (more) => ['first', 'second'].map((name) => ({ name, ...more }));
  const calling = (more) => ({ toolConfig: { functionCallingConfig: { mode: 'ANY', ...more } } });
  const format = { name: 'answer', schema };
  // For each wire: the tools, and how to require any, force the second, and demand JSON.
  const requests = {
    'openai-responses': [
      named({ type: 'function', parameters: schema, strict: false }),
      { tool_choice: 'required' },
      { tool_choice: { type: 'function', name: 'second' } },
      { text: { format: { type: 'json_schema', ...format, strict: false } } },
    ],
    'anthropic-messages': [
      named({ input_schema: schema }),
      { tool_choice: { type: 'any' } },
      { tool_choice: { type: 'tool', name: 'second' } },
      { output_config: { format: { type: 'json_schema', schema } } },
    ],
    'openai-chat': [
      named({ parameters: schema }).map((each) => ({ type: 'function', function: each })),
      { tool_choice: 'required' },
      { tool_choice: { type: 'function', function: { name: 'second' } } },
      { response_format: { type: 'json_schema', json_schema: format } },
    ],
    gemini: [
      [{ functionDeclarations: named({ parameters: { ...schema, type: 'OBJECT' } }) }],
      calling(),
      calling({ allowedFunctionNames: ['second', 'first'] }),
      { generationConfig: { responseMimeType: 'application/json', responseJsonSchema: schema } },
    ],
  };
  await withModel([], async ({ url }) => {
    for (const [wire, [tools, any, forced, json]] of Object.entries(requests)) {
      const { path, minimal } = WIRES[wire];
      const answer = async (more) =>
        (await send(url + path, { ...minimal, ...more })).text.replaceAll('\\', '');
      t.match(await answer({ tools }), 'Done.');
      for (const [choice, name] of [
        [any, 'first'],
        [forced, 'second'],
      ])
        t.match(await answer({ tools, ...choice }), new RegExp(`"name":"${name}",[^{}]*{"n":7}`), wire);
      t.match(await answer(json), '"{"n":7}"', wire);
    }
  });
});

await t.test('a script is played in order, and what departs from it is a problem', async (t) => {
  const script = [
    { call: { look: {}, id: 'call_1' } },
    { expect: { results: [{ contains: 'blue' }] }, say: 'Blue.' },
  ];
  const round = async (model, content) => {
    await ask(model);
    return ask(model, [...chat.unanswered.slice(0, 2), { role: 'tool', tool_call_id: 'call_1', content }]);
  };
  t.match(await withModel(script, (model) => round(model, 'blue')), { text: 'Blue.' });
  const fails = (work, message) => t.rejects(withModel(script, work), { message });
  await fails((model) => round(model, 'red'), /model\[1\]\.expect\.results\[0\] does not hold.*red/s);
  await fails(ask, 'reply 2 of the script (model[1]) was never sent, because the client stopped');
  await fails((model) => round(model, 'blue').then(() => ask(model)), /request 3 .* no reply left/);
  await fails(() => Promise.reject(new Error('its own')), /^its own$/);
  await fails(
    (model) => ask(model, chat.unanswered).then(() => Promise.reject(new Error('400'))),
    /To mend it/,
  );
});

await t.test('a wrong base URL gets its remedy, in the 404 and in the report', async (t) => {
  const model = await startModel();
  t.teardown(model.close);
  for (const [path, remedy] of [
    ['/chat/completions', 'is at POST /v1/chat/completions. Add /v1'],
    ['/v1/v1/messages', 'is at POST /v1/messages. Remove /v1'],
    ['/api/responses', 'is at POST /v1/responses. Check the base URL'],
  ]) {
    t.match(await send(model.url + path, {}), { status: 404, text: remedy });
    t.match((await model.report()).problems.at(-1), remedy);
  }
});

await t.test('`quotes_key` quotes the key that the request carried', async (t) => {
  const headers = { authorization: 'Bearer made-up' };
  const work = ({ url }) => send(url + chat.path, chat.minimal, { headers });
  t.match(await withModel([{ status: 401, quotes_key: true }], work), { text: 'The key made-up is' });
});

await t.test('`when`, `always` and `times` choose among replies', async (t) => {
  const title = { when: { last: { contains: 'title' } }, always: true, say: 'A title' };
  await withModel([title, { status: 429, times: 2 }, { say: 'At last.' }], async (model) => {
    const texts = [];
    for (const content of ['a', 'title', 'a', 'title', 'a'])
      texts.push(await ask(model, [{ role: 'user', content }]));
    const [limited, titled] = [{ status: 429 }, { text: 'A title' }];
    t.match(texts, [limited, titled, limited, titled, { text: 'At last.' }]);
  });
});

await t.test('a mistake in a script is named before anything is served', async (t) => {
  await t.rejects(startModel([{ sya: 'a' }]), { message: /^the script: unknown key "sya".*"say"/s });
  await t.rejects(startModel([{ status: 500, say: 'a' }]), { message: 'an HTTP error has no "say"' });
  await t.rejects(startModel([{ expect: { text: { contain: 'a' } } }]), { message: 'not an operator' });
  const file = join(folderWith({ 's.yaml': '\ufeff- say: a\r\n\r\n- finish: never\r\n' }), 's.yaml');
  await t.rejects(startModel(file), { message: `${file}:3:` });
});

await t.test('the command serves a fixture, takes another script over HTTP, and logs the rule', async (t) => {
  const model = await serving(t, ['model', 'fixtures/approval/denied-call-never-runs.yaml', '--port', '0']);
  t.match(model.line, /^\{"url": "http:\/\/127\.0\.0\.1:\d+"\}$/);
  t.match(await ask(model), { text: 'tool_calls' });
  const put = (script) => send(`${model.url}/control/script`, script, { method: 'PUT' });
  t.match(await put('- say: From YAML.'), { status: 200 });
  t.match(await put([{ sya: 'a' }]), { status: 400, text: 'Did you mean' });
  t.match(await ask(model), { text: 'From YAML.' }, 'a bad script leaves the last one in place');
  await ask(model, chat.unanswered);
  const report = await (await fetch(`${model.url}/control/report`)).json();
  t.match(report, { received: 2, problems: ['call-without-result'] });
  const second = await conformance(['model', '--port', new URL(model.url).port]);
  t.match(second, { exitCode: 2, stderr: /^error: port \d+ is in use/ });
  t.match(await model.stop(), { exitCode: 0, log: 'openai-chat/call-without-result at messages[1]' });
});

await t.test("serving every wire loads no provider's SDK, and none of the charts", async (t) => {
  const hook = `export function resolve(name, context, next) {
    if (/^(openai|@anthropic-ai|@google|xstate)/.test(name)) throw new Error('loaded ' + name);
    return next(name, context);
  }`;
  const program = `
    (await import('node:module')).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    const model = await (await import('harness-spec/model')).startModel([{ say: 'a', always: true }]);
    for (const { path, minimal } of ${JSON.stringify(Object.values(WIRES))})
      console.log((await fetch(model.url + path, { method: 'POST', body: JSON.stringify(minimal) })).status);
    await model.close();
    await import('openai').catch(({ message }) => console.log(message));`;
  const { stdout } = await execa(process.execPath, ['--input-type=module', '--eval', program]);
  t.same(stdout.split('\n'), [...REGISTERED.map(() => '200'), 'loaded openai']);
});
