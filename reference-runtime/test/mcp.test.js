import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse, stringify } from 'smol-toml';
import t from 'tap';
import { draftProfile } from '#dist/reference-runtime/mcp/draft.js';
import { connectMcp } from '#dist/reference-runtime/tools/index.js';

t.setTimeout(120_000);
process.env.HARNESS_TEST_SECRET = 'key-marker';
const folder = t.testdir({ 'note.txt': 'hello' });
const faulty = (...rest) => [
  process.execPath,
  fileURLToPath(new URL('faulty-mcp-server.js', import.meta.url)),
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
    t.equal(new Set(tools.map(({ name }) => name).filter((name) => /^[\w-]{1,64}$/.test(name))).size, 8);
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
  },
);

await t.test(
  '[tools.mcp] a cursor that never advances ends, and only reviewed tools are published',
  async (t) => {
    const { tools } = await open(
      t,
      profile({ command: faulty('same-cursor'), tools: drafted.tools.slice(0, 2) }),
    );
    t.equal(tools.length, 2);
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
    await t.rejects(connectMcp([profile({ command: faulty('exits') })]), /ended with code 7/);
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
