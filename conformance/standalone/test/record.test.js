// The upstream is always our own scripted model.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSuite } from 'harness-spec/conformance';
import { startModel } from 'harness-spec/model';
import t from 'tap';
import { startProxy } from '#dist/conformance/standalone/record/proxy.js';
import { Recording } from '#dist/conformance/standalone/record/recording.js';
import { conformance, folderWith } from '../../test/support.js';
import { send, serving, WIRES } from './support.js';

const upstream = await startModel();
t.teardown(upstream.close);
const chat = WIRES['openai-chat'];
const fixtureIn = (text) => loadSuite([join(folderWith({ 'draft.yaml': text }), 'draft.yaml')])[0].value;

async function record(script, work, { dialect, base = upstream.url } = {}) {
  await upstream.play(script);
  const recording = new Recording(dialect);
  const logged = [];
  const exchanged = async (exchange) => logged.push(await recording.add(exchange));
  const proxy = await startProxy(new URL(base), 0, { exchanged, failed: (line) => logged.push(line) });
  await work(proxy.url).finally(proxy.close);
  return { logged, draft: recording.draftText() };
}

const usage = { input: 7, output: 3 };
const TURNS = [
  { say: 'Looking.', call: [{ look: { at: 'é' } }, { look: { at: 'b' } }], usage },
  { status: 429, headers: { 'retry-after': '1' } },
  { overflow: true },
  { say: 'Cut', finish: 'max-tokens', usage },
  { say: 'Done.', usage },
];

for (const [wire, { path, minimal }] of Object.entries(WIRES)) {
  for (const stream of [false, true]) {
    await t.test(
      `the draft has the script that the upstream played: ${wire}, stream ${stream}`,
      async (t) => {
        const [at, body] =
          wire === 'gemini'
            ? [stream ? path.replace(':g', ':streamG').concat('?alt=sse') : path, minimal]
            : [path, { ...minimal, stream, stream_options: { include_usage: true } }];
        const { draft, logged } = await record(TURNS, async (url) => {
          for (const _ of TURNS) await send(url + at, body);
        });
        t.same(fixtureIn(draft).model, TURNS);
        t.same(
          logged.filter(({ disputed }) => disputed),
          [],
        );
      },
    );
  }
}

await t.test('exchanges keep their order, however long the first takes to record', async (t) => {
  await upstream.play([{ status: 429 }, { status: 500 }]);
  const recorded = [];
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const proxy = await startProxy(new URL(upstream.url), 0, {
    async exchanged({ response: { status } }) {
      if (status === 429) await held;
      recorded.push(status);
    },
  });
  for (let sent = 0; sent < 3; sent++) await send(proxy.url + chat.path, chat.minimal);
  release();
  await proxy.close();
  t.same(recorded.slice(0, 2), [429, 500]);
});

await t.test('a reply is passed on before it ends', async (t) => {
  const { draft } = await record([{ say: 'Never ends.', breaks: 'stall' }], async (url) => {
    const body = JSON.stringify({ ...chat.minimal, stream: true });
    const reader = (await fetch(url + chat.path, { method: 'POST', body })).body.getReader();
    t.match(Buffer.from((await reader.read()).value).toString(), /^data: /);
    await reader.cancel();
  });
  t.match(fixtureIn(draft).model, [{ breaks: 'stall' }]);
});

await t.test('only a real difference between our rules and the upstream is flagged', async (t) => {
  const answered = [
    ...chat.unanswered.slice(0, 2),
    { role: 'tool', tool_call_id: 'call_1', content: 'Seen.' },
  ];
  const flagged = async (script, messages, options) =>
    (await record(script, (url) => send(url + chat.path, { model: 'm', messages }), options)).logged[0];
  const agreed = { disputed: undefined };
  t.match(await flagged([], answered, { base: upstream.baseUrl }), { ...agreed, summary: /got 200$/ });
  t.match(await flagged([], chat.unanswered), { ...agreed, summary: 'as our rules say' });
  t.match(await flagged([{ status: 401 }], answered), agreed);
  t.match(await flagged([{ status: 400 }], answered), {
    summary: 'DISAGREEMENT: it breaks none of our rules',
  });
  t.match(await flagged([], answered, { dialect: 'mistral' }), {
    summary: 'accepted it, but it breaks dialect/',
  });
});

await t.test('an upstream that is down gives 502', async (t) => {
  const gone = await startModel();
  await gone.close();
  const work = async (url) => t.equal((await send(url + chat.path, chat.minimal)).status, 502);
  t.match(await record([], work, { base: gone.url }), { logged: ['ECONNREFUSED'], draft: undefined });
});

await t.test('the command passes the key on, and writes it nowhere', async (t) => {
  const key = 'a-private-key-123';
  await upstream.play([
    { expect: { authorized: true }, call: { look: { key }, id: 'call_1' } },
    { say: `It is ${key}.` },
    { status: 400 },
  ]);
  const out = join(folderWith(), 'draft.yaml');
  const proxy = await serving(t, ['record', '--upstream', upstream.url, '--out', out]);
  const tools = [{ type: 'function', function: { name: 'look', parameters: { type: 'object' } } }];
  const result = { role: 'tool', tool_call_id: 'call_1', content: `KEY=${key}` };
  const history = [...chat.unanswered.slice(0, 2), result, { role: 'user', content: 'Again.' }];
  const headers = { authorization: `Bearer ${key}` };
  for (const length of [1, 3, 4])
    await send(proxy.url + chat.path, { model: 'm', tools, messages: history.slice(0, length) }, { headers });
  const { exitCode, log } = await proxy.stop();
  await upstream.verify();
  t.match({ exitCode, log }, { exitCode: 1, log: '3 requests, 1 disagreement' });
  const [draft, body] = [out, out.replace('.yaml', '.request-3.json')].map((file) =>
    readFileSync(file, 'utf8'),
  );
  t.notMatch(draft + body + log, key);
  t.match(fixtureIn(draft), {
    given: { tools: { look: { returns: 'KEY=KEY-REMOVED' } } },
    prompt: 'Hello.',
    then: { requests: 2, stop: 'completed' },
    next: [{ prompt: 'Again.', model: [{ status: 400 }] }],
  });
  const again = await conformance(['record', '--upstream', upstream.url, '--out', out]);
  t.match(again, { exitCode: 2, stderr: 'this file exists' });
});
