import { join } from 'node:path';
import { problemsWith } from 'harness-spec/schemas';
import t from 'tap';
import { globSync } from 'tinyglobby';
import { lintFile } from '#dist/conformance/standalone/lint/lint-file.js';
import { conformance, folderWith } from '../../test/support.js';
import { WIRES } from './support.js';

const pretty = (value) => JSON.stringify(value, null, 2);
const lines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');
const lint = (text, options) => lintFile(join(folderWith({ saved: text }), 'saved'), options);
const faultsIn = async (text, options) =>
  (await lint(text, options)).faults.map(({ rule, path, line }) => `${line} ${rule.split('/')[1]} ${path}`);

const user = (content) => ({ role: 'user', content });
const assistant = (content) => ({ role: 'assistant', content });
const use = (id) => ({ type: 'tool_use', id, name: 'look', input: {} });
const result = (id) => user([{ type: 'tool_result', tool_use_id: id, content: 'Seen.' }]);

for (const [wire, { key, minimal, unanswered }] of Object.entries(WIRES)) {
  await t.test(`${wire} is recognised in every form, and the fault has its place`, async (t) => {
    const body = { ...minimal, [key]: unanswered };
    const lineOfCall = (value) =>
      pretty(value)
        .split('\n')
        .findIndex((line) => /call_1|look/.test(line)) + 1;
    for (const [text, path, first, last] of [
      [pretty(body), `${key}[1]`, 6, lineOfCall(body)],
      [`\ufeff${pretty(unanswered).replaceAll('\n', '\r\n')}`, '[1]', 6, lineOfCall(unanswered)],
      [JSON.stringify({ history: unanswered }), 'history[1]', 1, 1],
      [`\n${lines(unanswered.slice(0, 2))}`, /^(the top level|content\[0\])$/, 3, 3],
      [lines([{ body: minimal }, { body }]), `body.${key}[1]`, 2, 2],
    ]) {
      const report = await lint(text);
      const [fault] = report.faults;
      t.match(report.faults, { length: 1, 0: { rule: `${wire}/call-without-result`, path } });
      t.ok(fault.line >= first && fault.line <= last, `line ${fault.line}`);
      t.same(problemsWith('LintReport', report), []);
    }
    t.same(await faultsIn(pretty(minimal)), []);
  });
}

await t.test('a conversation may end with the model, and a request may not', async (t) => {
  const messages = [user('Hello.'), assistant('Hello.')];
  t.same(await faultsIn(lines(messages)), []);
  t.same(await faultsIn(lines([{ model: 'claude', max_tokens: 9, messages }])), [
    '1 ends-with-assistant messages[1]',
  ]);
});

await t.test('where the wire is in doubt, the report says so', async (t) => {
  const text = lines([user('Hello.'), assistant(' '), user('Half of 🙂'.slice(0, -1))]);
  t.match(await faultsIn(text), ['2 blank-text content', '3 lone-surrogate content']);
  t.match((await lint(text)).notes, [/openai-chat.*--wire/]);
  t.same(await faultsIn(text, { wire: 'openai-chat' }), []);
});

await t.test('what only the provider can check is no fault, and hides no other', async (t) => {
  const output = { type: 'function_call_output', call_id: 'c', output: 'Seen.' };
  const thinking = { type: 'thinking', thinking: 'Hm.', signature: 'cmVhbA==' };
  const signed = { functionCall: { name: 'look' }, thoughtSignature: 'cmVhbA==' };
  const answered = { role: 'user', parts: [{ functionResponse: { name: 'look', response: {} } }] };
  const [
    hello,
    {
      tool_calls: [call],
    },
  ] = WIRES['openai-chat'].unanswered;
  const round = (extra) => [
    hello,
    { role: 'assistant', tool_calls: [{ ...call, ...extra }] },
    { role: 'tool', tool_call_id: call.id, content: 'Seen.' },
  ];
  const dialect = { dialect: 'gemini-chat' };
  for (const [saved, options] of [
    [{ model: 'm', previous_response_id: 'resp_1', input: [output] }],
    [{ model: 'm', input: [{ type: 'item_reference', id: 'fc_1' }, output] }],
    [[hello, { type: 'reasoning', id: 'rs_1', summary: [], encrypted_content: 'real' }]],
    [[hello, assistant([thinking, use('a')]), result('a')]],
    [[WIRES.gemini.unanswered[0], { role: 'model', parts: [signed] }, answered]],
    [round({ extra_content: { google: { thought_signature: 'real' } } }), dialect],
  ])
    t.match(await lint(pretty(saved), options), { faults: { length: 0 }, unchecked: 1 });
  t.match(await faultsIn(pretty(round({})), dialect), ['dropped-reasoning']);
  t.match(await faultsIn(pretty({ model: 'm', input: [output] })), ['result-without-call']);
  t.match(await faultsIn(pretty([hello, assistant([thinking, use('a')]), hello])), ['call-without-result']);
});

await t.test("Claude Code's transcript is read along its live branch", async (t) => {
  const entry = (uuid, parentUuid, message, id) => ({
    uuid,
    parentUuid,
    type: message.role,
    message: { ...message, id },
  });
  const entries = [
    { type: 'queue-operation' },
    entry('1', null, user('Look twice.')),
    entry('rewound', '1', assistant([use('old')]), 'msg_0'),
    entry('2', '1', assistant([use('a')]), 'msg_1'),
    entry('3', '2', assistant([use('b')]), 'msg_1'),
    entry('4', '3', result('b')),
    entry('5', '2', result('a')),
    entry('6', '5', assistant([{ type: 'text', text: 'Done.' }]), 'msg_2'),
  ];
  t.same(await faultsIn(lines(entries)), []);
  t.same(await faultsIn(lines(entries.toSpliced(5, 1))), ['5 call-without-result message.content[0]']);
});

await t.test("Codex's transcript is read from its last compaction", async (t) => {
  const items = WIRES['openai-responses'].unanswered.map((payload) => ({ type: 'response_item', payload }));
  const entries = [{ type: 'session_meta', payload: {} }, ...items];
  t.same(await faultsIn(lines(entries)), ['3 call-without-result payload']);
  const compacted = { type: 'compacted', payload: { replacement_history: [user('A summary.')] } };
  t.same(await faultsIn(lines([...entries, compacted])), []);
});

await t.test('our own sessions are judged as a resume would send them', async (t) => {
  const stored = globSync('.tools/test/stored/samples/*/state/*/sessions/*.jsonl');
  t.ok(stored.length > 0);
  const header = {
    version: 1,
    id: 's',
    wire: 'openai-chat',
    model: 'm',
    base_url: '',
    workspace: '/',
    created_unix: 1,
  };
  const hello = { kind: 'user', text: 'Hello.' };
  const killed = {
    kind: 'items',
    items: [hello, { kind: 'call', call_id: 'a', name: 'look', arguments: '{}' }],
  };
  const stray = {
    kind: 'history',
    items: [hello, { kind: 'result', call_id: 'a', text: 'Seen.', failed: false }],
  };
  for (const wire of Object.keys(WIRES)) {
    for (const file of stored) t.same((await lintFile(file, { wire })).faults, []);
    t.match(await lint(`${lines([header, killed])}{"kind":"res`, { wire }), {
      faults: { length: 0 },
      notes: ['The call a on line 2 has no result', 'Line 3 is only half written'],
    });
    t.match(await faultsIn(lines([header, killed, stray]), { wire }), ['3 result-without-call']);
  }
});

await t.test('a file that cannot be read is refused, with its line', async (t) => {
  await t.rejects(lint(' \n'), { message: 'the file is empty' });
  await t.rejects(lint('{\n"a": 1,\n}'), { message: /saved:3: this is not JSON/ });
  await t.rejects(lint(`${lines([user('a')])}{"role"\n${lines([user('a')])}`), { message: /saved:2: / });
  await t.rejects(lint('{"name": "a package"}'), { message: 'neither a request body nor a conversation' });
  await t.rejects(lint('['.repeat(2000) + ']'.repeat(2000)), { message: 'nests over' });
});

await t.test('the command gives the rule, the place and the remedy, and exits 1', async (t) => {
  const cwd = folderWith({ 'chat.jsonl': lines(WIRES['anthropic-messages'].unanswered) });
  t.match(await conformance(['lint', 'chat.jsonl'], { cwd }), {
    exitCode: 1,
    stdout:
      /^chat.jsonl:2: anthropic-messages\/call-without-result at content\[0\].*To mend it: .*Evidence: /s,
  });
});
