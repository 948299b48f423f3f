// Each capability through `harness shell`.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import t from 'tap';
import { MAIN, place } from '../../../test/harness.js';

const at = place({ 'a б:c/note': 'old\n' });
const shell = (script, ...flags) => at.harness(['shell', '-c', script, ...flags]);

async function serverFor(t, listener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

const LOOP = 'for n in 1 2 3 4 5 6; do echo $n; done';
const CASES = [
  ['[shell.limits] --max-commands', [LOOP, '--max-commands', '3'], { code: 126, stdout: /^1\n2\n$/ }],
  ['[shell.deadlines] --max-duration-ms', ['sleep 20', '--max-duration-ms', '50'], { code: 124 }],
  [
    '[shell.output-caps] --max-output-bytes',
    [LOOP, '--max-output-bytes', '3'],
    { code: 0, stdout: /^1\n2$/, stderr: /stdout was cut/ },
  ],
  ['[shell.cwd] --cwd', ['pwd', '--cwd', '/a б'], { stdout: /^\/a б\n$/ }],
  ['[shell.env] --env', ['printenv A', '--env', 'A=b=$(c)'], { stdout: /^b=\$\(c\)\n$/ }],
  [
    '[shell.python] --language python',
    ['python3 -c "print(6 * 7)"', '--language', 'Python'],
    { stdout: /^42\n$/ },
  ],
  [
    '[shell.typescript] --language typescript',
    ['ts -c "console.log(6 * 7 as number)"', '--language', 'typescript'],
    { stdout: /^42\n$/ },
  ],
  [
    '[shell.sqlite] --language sqlite',
    ['sqlite3 :memory: "select 6 * 7"', '--language', 'sqlite'],
    { stdout: /^42\n$/ },
  ],
];
for (const [flag, words, ending] of CASES)
  await t.test(`${flag} takes effect`, async (t) => t.match(await shell(...words), ending));

await t.test('[shell.stdin] --stdin gives a script what is piped in, up to a limit', async (t) => {
  const piped = (input) => at.harness(['shell', '--stdin', '-c', 'tac'], { input });
  t.has(await piped('a\nб\n'), { stdout: 'б\na\n' });
  t.match(await piped('a'.repeat(9 * 2 ** 20)), { code: 1, stderr: /stdin is over 8388608 bytes/ });
});

await t.test("[shell.filesystem] a path of the host's names only a virtual file", async (t) => {
  const script = 'cat "$w"/*/note; mkdir -p "$w"; echo mine > "$w/new"; cat "$w/new"';
  t.has(await shell(script, '--env', `w=${at.workspace}`), { stdout: 'mine\n' });
  t.strictSame(readdirSync(at.workspace), ['a б:c']);
});

await t.test('[shell.mounts] --mount shows a folder, and lets it be changed only with :rw', async (t) => {
  const script = 'cat /m/note; echo new > /m/note';
  t.has(await shell(script, '--mount', 'a б:c:/m'), { stdout: 'old\n', code: 1 });
  t.has(await shell(script, '--mount', 'a б:c:/m:rw'), { stdout: 'old\n', code: 0 });
  t.equal(readFileSync(join(at.workspace, 'a б:c/note'), 'utf8'), 'new\n');
});

await t.test('[shell.network-policy] --allow-url lets curl reach that path alone', async (t) => {
  const { url } = await serverFor(t, (request, response) => response.end(`served ${request.url}`));
  const ended = await shell(`curl ${url}/v1/a; curl ${url}/v2`, '--allow-url', `${url}/v1`);
  t.match(ended, { code: 7, stdout: /^served .v1.a$/, stderr: /v2 is not allowed/ });
});

await t.test('[shell.cancellation] Ctrl-C stops a script, and what it printed is kept', async (t) => {
  const { server, url } = await serverFor(t, () => {});
  const { child, ended } = at.start([
    'shell',
    '-c',
    `echo begun; curl ${url}; echo late`,
    '--allow-url',
    url,
  ]);
  await once(server, 'request');
  child.kill('SIGINT');
  t.has(await ended, { code: 130, stdout: 'begun\n' });
});

await t.test(
  '[shell.snapshots] a snapshot is restored, and a full disk leaves the last one whole',
  async (t) => {
    const script = `shell() { "$0" "$MAIN" shell "$@"; }
    shell -c 'n=7' --snapshot /mnt/s
    shell -c 'n=8; head -c 200000 /dev/urandom > /tmp/f; seq 99999 | shuf > /tmp/g' --snapshot /mnt/s
    shell -c 'echo $n' --restore /mnt/s; ls -A /mnt`;
    const words = [
      '--dev-bind',
      '/',
      '/',
      '--size',
      '32768',
      '--tmpfs',
      '/mnt',
      'sh',
      '-c',
      script,
      process.execPath,
    ];
    const { ended } = at.launch('bwrap', words, { env: { MAIN } });
    t.match(await ended, { stdout: /^7\ns\n$/, stderr: /^error: .mnt.s: the disk is full/ });
  },
);
