import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse, stringify } from 'smol-toml';
import t from 'tap';
import { connectMcp } from '#dist/reference-runtime/tools/index.js';
import { draftProfile } from '#dist/reference-runtime/tools/mcp/draft.js';
import { Peer } from '#dist/schemas/protocol/peer.js';
import { call as modelCall, place, resultsOf, script } from '../../../test/harness.js';

t.setTimeout(120_000);
process.env.HARNESS_TEST_SECRET = 'key-marker';
const folder = join(t.testdir({ 'мои файлы': { 'note.txt': 'hello' } }), 'мои файлы');
const faulty = (...rest) => [
  process.execPath,
  fileURLToPath(new URL('faulty-server.js', import.meta.url)),
  ...rest,
];
const drafted = parse(await draftProfile('f', faulty('none'), []));
let count = 0;

function saved(text) {
  const file = join(folder, `${count++}.toml`);
  writeFileSync(file, text);
  return file;
}
const profile = (changes) => saved(stringify({ ...drafted, ...changes }));

async function open(t, file) {
  const mcp = await connectMcp([file]);
  t.teardown(mcp.close);
  const call = (name, input = {}, signal = new AbortController().signal) =>
    mcp.tools.find((tool) => tool.name === name).run(input, { signal });
  return { ...mcp, call };
}

await t.test(
  '[tools.mcp] a published server is drafted and called, from a profile with a BOM and CRLF',
  async (t) => {
    const server = createRequire(import.meta.url).resolve(
      '@modelcontextprotocol/server-filesystem/dist/index.js',
    );
    const draft = await draftProfile('fs', [process.execPath, server, folder], []);
    const { tools, call } = await open(t, saved(`\uFEFF${draft.replaceAll('\n', '\r\n')}`));
    t.ok(tools.every(({ risk }) => risk === 'high'));
    t.same(await call('fs_read_text_file', { path: join(folder, 'note.txt') }), {
      output: 'hello',
      failed: false,
    });
    t.match(await call('fs_read_text_file', { path: join(folder, 'absent') }), { failed: true });
  },
);

await t.test(
  '[tools.mcp] every page is listed under legal names, and results keep errors and data',
  async (t) => {
    const { tools, call } = await open(t, profile());
    t.equal(new Set(tools.map(({ name }) => name).filter((name) => /^[\w-]{1,64}$/.test(name))).size, 10);
    for (const { remote, publish } of drafted.tools.filter(({ remote }) => /^[ax]/.test(remote))) {
      t.equal((await call(publish)).output, remote);
    }
    t.same(await call('f_error'), { output: 'no room\n{"free":0}', failed: true });
    t.same(await call('f_data'), { output: { free: 1 }, failed: false });
    t.notMatch((await call('f_env')).output, 'key-marker');
    const cancel = new AbortController();
    const stalled = call('f_stall', {}, cancel.signal);
    cancel.abort();
    t.match(await stalled, { failed: true });
    t.match(await call('f_die'), { failed: true, output: 'ended with code 9' });
    t.match(await call('f_data'), { failed: true, output: /^the call was not sent/ });
  },
);

await t.test(
  '[tools.mcp] a cursor that never advances ends, an empty one is followed, and only reviewed tools are published',
  async (t) => {
    for (const fault of ['same-cursor', 'empty-cursor']) {
      const { tools } = await open(t, profile({ command: faulty(fault), tools: drafted.tools.slice(0, 2) }));
      t.equal(tools.length, 2);
    }
  },
);

await t.test(
  '[tools.mcp] drift, a clash, an unknown tool and a failed start are refused by name',
  async (t) => {
    await t.rejects(
      connectMcp([profile({ command: faulty('drifts') })]),
      /toml:5: .* not the ones that were reviewed/,
    );
    await t.rejects(connectMcp([profile(), profile()]), /already published by/);
    await t.rejects(
      connectMcp([profile({ tools: [{ ...drafted.tools[0], remote: 'gone' }] })]),
      /has no tool "gone"/,
    );
    await t.rejects(
      connectMcp([profile({ command: faulty('exits') })]),
      /ended with code 7, saying: no database/,
    );
    await t.rejects(connectMcp([profile({ command: [join(folder, 'absent')] })]), /could not start/);
    await t.rejects(connectMcp([profile({ command: faulty('silent'), startup_ms: 100 })]), /timed out/);
  },
);

await t.test(
  '[tools.mcp] a server that ignores the end of its input and SIGTERM is gone after close',
  async (t) => {
    const pidFile = join(folder, 'pid');
    await (await connectMcp([profile({ command: faulty('lingers', pidFile) })])).close();
    t.throws(() => process.kill(Number(readFileSync(pidFile, 'utf8')), 0), { code: 'ESRCH' });
  },
);

await t.test(
  'a tool list that is endless, huge, ambiguous or absent is refused with its cause',
  async (t) => {
    const causes = {
      endless: /over 1000 pages/,
      heavy: /tool list has over \d+ characters/,
      twins: /die: two different tools have this name/,
      'no-tools': /"f" has no tools/,
    };
    for (const [fault, cause] of Object.entries(causes))
      await t.rejects(draftProfile('f', faulty(fault), []), cause);
  },
);

await t.test('[tools.mcp] a malformed tool is left out of a draft, and the others work', async (t) => {
  const draft = await draftProfile('f', faulty('odd'), []);
  t.match(draft, /# Left out: "list: it is malformed at inputSchema.type/);
  const { tools, call } = await open(t, saved(draft));
  t.same(
    tools.map(({ name }) => name),
    ['f_bare', 'f_data'],
  );
  t.same(await call('f_bare'), { output: 'bare', failed: false });
});

await t.test('an older server that ends at server/discover, or ignores it, still works', async (t) => {
  const drafts = ['ends-at-discover', 'ignores-discover'].map((fault) =>
    draftProfile('f', faulty(fault), []),
  );
  for (const draft of await Promise.all(drafts))
    t.equal(parse(draft).snapshot_sha256, drafted.snapshot_sha256);
});

await t.test('a digest in a stored profile stays the same, whatever the SDK makes of a list', async (t) => {
  t.equal(drafted.snapshot_sha256, '1c845322932ea24a422cc3f9c64a78945e76eeb51942572ffa4deea458f016d9');
});

await t.test('a result keeps all that can be read of it, says nothing twice, and never hangs', async (t) => {
  const { call } = await open(t, profile());
  const text = (text) => ({ type: 'text', text });
  const audio = { type: 'audio', data: '', mimeType: 'audio/wav' };
  for (const [result, output] of [
    [{}, ''],
    [{ content: null, structuredContent: null, isError: null }, ''],
    [
      { content: [audio, { type: 'video' }, text('a')] },
      '[audio content is not shown]\n[video content is not shown]\na',
    ],
    [{ content: [text('{ "b": 2, "a": 1 }')], structuredContent: { a: 1, b: 2 } }, '{ "b": 2, "a": 1 }'],
  ])
    t.same(await call('f_obey', { result }), { output, failed: false });
  t.match(await call('f_obey', { result: null }), { failed: true, output: 'not valid JSON-RPC' });
  t.match(await call('f_obey', { result: { content: 'a' } }), {
    failed: true,
    output: /content: .*array/,
  });
});

await t.test(
  'a tool whose schema changes after the start is not called, and the others still are',
  async (t) => {
    const { call } = await open(t, profile());
    await call('f_obey', { change: 'data', result: {} });
    t.match(await call('f_data'), { failed: true, output: 'changed or removed "data"' });
    t.match(await call('f_a_b'), { failed: false });
  },
);

await t.test('the server is told of a call that is cancelled or late, and of no other request', async (t) => {
  const cancellations = (name) =>
    readFileSync(join(folder, `${name}.received`), 'utf8').match(/cancelled/g)?.length ?? 0;
  const { call, close } = await open(t, profile({ command: faulty('none', 'cancels') }));
  const run = new AbortController();
  const stalled = call('f_stall', {}, run.signal);
  await call('f_data', {}, run.signal);
  run.abort();
  t.match(await stalled, { failed: true, output: /cancelled$/ });
  await close();
  t.equal(cancellations('cancels'), 1);

  const hasty = await open(t, profile({ command: faulty('none', 'late'), call_ms: 20 }));
  t.match(await hasty.call('f_stall'), { failed: true, output: /timed out after 20 ms$/ });
  await hasty.close();
  t.equal(cancellations('late'), 1);
});

await t.test('noise is passed over, and a server that floods or hangs up fails its call', async (t) => {
  const { call } = await open(t, profile());
  for (const stream of ['stdout', 'stderr'])
    t.match(await call('f_obey', { line: 'y\n', times: 500_000, stream, result: {} }), { failed: false });
  const flood = await call('f_obey', { line: 'x'.repeat(1024), times: 17 * 1024 });
  t.match(flood, { failed: true, output: /sent a line of over \d+ characters/ });
  t.ok(flood.output.length < 3000);
  const ping = `${JSON.stringify({ jsonrpc: '2.0', id: 'x'.repeat(1_000_000), method: 'ping' })}\n`;
  const stopsReading = await open(t, profile());
  t.match(await stopsReading.call('f_obey', { line: ping, times: 20, stopsReading: true }), {
    output: 'does not read its input',
  });
  t.match(await (await open(t, profile())).call('f_obey', { hangUp: true }), {
    failed: true,
    output: 'ended',
  });
});

await t.test(
  "[tools.mcp] [protocol] a run's profiles are published behind the gates, and their servers end with it",
  async (t) => {
    const { child, ended } = place().start(['serve']);
    const asked = [];
    const approve = (method, { name }) =>
      method === 'approval/request' && asked.push(name) && { decision: 'allow' };
    const peer = new Peer(child.stdout, child.stdin, approve, () => {});
    const { baseUrl, requests } = script(modelCall('f_data', {}));
    const model = { wire: 'openai-chat', base_url: baseUrl, api_key: 'key', name: 'scripted' };
    const run = (file) =>
      peer.request('run', { run_id: file, model, input: 'Go.', approver: true, mcp_profiles: [file] });

    t.match(await run(profile({ command: faulty('none', 'served') })), { stop: { kind: 'completed' } });
    t.same([asked, resultsOf(requests[1])], [['f_data'], ['{"free":1}']]);
    t.throws(() => process.kill(Number(readFileSync(join(folder, 'served'), 'utf8')), 0), { code: 'ESRCH' });
    t.match(await run(profile({ command: faulty('drifts') })), {
      stop: { kind: 'refused', reason: 'reviewed' },
    });
    child.stdin.end();
    await ended;
  },
);
