// Each capability through `openShell`. Cancelling, tools and the workspace have tests of their own beside this.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { openShell } from 'harness-spec/runtime';
import t from 'tap';

const exec = async (script, options, given) => (await openShell(options)).exec(script, given);
const printed = async (...given) => (await exec(...given)).stdout;
t.setTimeout(600_000);

t.test('[shell.limits] a script stops at its count of commands, of rounds or of calls', async (t) => {
  const loop = 'for n in 1 2 3 4 5 6; do echo $n; done';
  const stopped = { stop: 'limit', exit_code: 126, stdout: /^1\n2\n(3\n)?$/ };
  t.match(await exec(loop, { limits: { max_loop_iterations: 3 } }), stopped);
  t.match(await exec(loop, { limits: { max_commands: 4 } }), stopped);
  t.match(await exec('f() { f; }; f'), { stop: 'limit', stderr: /depth/ }, 'and its host lives on');
});

t.test('[shell.deadlines] a script stops at its deadline, in a builtin or in Python', async (t) => {
  const options = { limits: { max_duration_ms: 50 }, languages: ['python'] };
  for (const script of ['sleep 600; echo late', 'python3 -c "while True: pass"'])
    t.match(await exec(script, options), { stop: 'deadline', exit_code: 124, stdout: /^$/ });
});

t.test('[shell.output-caps] each stream is cut by itself, and says so', async (t) => {
  t.has(await exec('echo €€€; echo e >&2', { limits: { max_output_bytes: 7 } }), {
    stdout: '€€',
    stdout_truncated: true,
    stderr: 'e\n',
    stderr_truncated: false,
  });
});

t.test('[shell.cwd] a script starts in the given directory', async (t) => {
  t.equal(await printed('pwd; cat note', { cwd: '/a б', files: { '/a б/note': 'here' } }), '/a б\nhere');
});

t.test('[shell.env] a variable is exported as it was given', async (t) => {
  t.equal(await printed('printenv A', { env: { A: "it's $(echo run)" } }), "it's $(echo run)\n");
});

t.test('[shell.stdin] a script reads its input, and the next gets none', async (t) => {
  const shell = await openShell();
  t.equal((await shell.exec('read -r a; echo "[$a]"', { stdin: '$b\nc' })).stdout, '[$b]\n');
  t.equal((await shell.exec('cat')).stdout, '');
});

t.test('[shell.builtins] a builtin has arguments, input, files, both streams and a code', async (t) => {
  const builtins = {
    report: ({ args, stdin }, { readFile }) => ({
      stdout: stdin + readFile(args[0]),
      stderr: 'e',
      exit_code: 7,
    }),
  };
  const outcome = await exec('cd /tmp; echo b > "f g"; echo a | report "f g"', { builtins });
  t.has(outcome, { stdout: 'a\nb\n', stderr: 'e', exit_code: 7 });
});

t.test('[shell.suspension] a script waits, and goes on with the reply and its own state', async (t) => {
  const shell = await openShell({ suspending: ['ask'] });
  t.has(await shell.exec('n=7; echo "$(ask who) $n"'), { stop: 'suspended', call: { args: ['who'] } });
  t.has(await shell.resume({ stdout: 'Ada\n' }), { stop: 'exited', stdout: 'Ada 7\n' });
});

t.test('[shell.network-policy] curl reaches a server only under an allowed path', async (t) => {
  const paths = [];
  const server = createServer(({ url }, response) => {
    paths.push(url);
    response.writeHead(url === '/v1/moved' ? 302 : 200, { location: '/admin', connection: 'close' });
    response.end(url === '/v1/binary' ? Buffer.from([0xff]) : 'hello');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => server.close());
  const api = `http://127.0.0.1:${server.address().port}`;
  const options = { allow_urls: [`${api}/v1`] };
  t.match(await exec(`curl ${api}/v1/a`), { exit_code: 7, stderr: /network is off/ });
  t.equal(await printed(`curl ${api}/v1/a`, options), 'hello');
  t.match(await exec(`curl -L ${api}/v1/moved`, options), { exit_code: 7, stderr: /admin is not allowed/ });
  t.match(await exec(`curl ${api}/v1/binary`, options), { exit_code: 7, stderr: /not UTF-8/ });
  t.strictSame(paths, ['/v1/a', '/v1/moved', '/v1/binary']);
});

t.test('[shell.transport] the host carries a request, and gives its response', async (t) => {
  const transport = async (request) => ({ status: 200, body: JSON.stringify(request) });
  const url = 'http://api.invalid/a';
  t.strictSame(JSON.parse(await printed(`curl -X put --json {} ${url}`, { allow_urls: [url], transport })), {
    method: 'PUT',
    url,
    headers: { 'content-type': 'application/json' },
    body: '{}',
  });
});

t.test("[shell.filesystem] files last in the shell, and are not the host's", async (t) => {
  const host = t.testdir({ note: 'private' });
  const shell = await openShell({ env: { host } });
  t.has(await shell.exec('cat "$host/note"'), { stdout: '', exit_code: 1 });
  await shell.exec('mkdir -p "$host"; echo mine > "$host/new"; printf /w== | base64 -d > /tmp/binary');
  t.strictSame([shell.readFile(join(host, 'new')), readdirSync(host)], ['mine\n', ['note']]);
  for (const path of ['/tmp', '/tmp/binary']) t.throws(() => shell.readFile(path), /cannot be read as text/);
});

t.test('[shell.mounts] a folder of any name is shown, and changed only if it is writable', async (t) => {
  const root = join(t.testdir({ "it's 中 $x": { note: 'old' } }), "it's 中 $x");
  const change = (writable) =>
    exec('cat /m/note; echo new > /m/note', { mounts: [{ path: '/m', root, writable }] });
  t.has(await change(false), { stdout: 'old', exit_code: 1 });
  t.has(await change(true), { stdout: 'old', exit_code: 0 });
  t.equal(readFileSync(join(root, 'note'), 'utf8'), 'new\n');
});

t.test('[shell.snapshots] a snapshot holds files, variables, functions and the directory', async (t) => {
  const shell = await openShell();
  await shell.exec('cd /tmp; echo saved > f; n=7; twice() { echo $1$1; }');
  t.equal(await printed('cat f; twice $n', { snapshot: shell.snapshot() }), 'saved\n77\n');
});

const PROGRAMS = {
  python: 'python3 -c "print(6 * 7)"',
  typescript: 'ts -c "const n: number = 6; console.log(n * 7)"',
  sqlite: 'sqlite3 :memory: "select 6 * 7"',
};
for (const [language, script] of Object.entries(PROGRAMS)) {
  t.test(`[shell.${language}] ${language} runs only on request`, async (t) => {
    t.equal(await printed(script, { languages: [language] }), '42\n');
    t.has(await exec(script), { exit_code: 127, stdout: '' });
  });
}

t.test(
  'a TypeScript program has bounded memory, leaves nothing to the next, and prints any value',
  async (t) => {
    const options = { languages: ['typescript'] };
    const hoard = 'globalThis.kept = []; for (let n = 0; n < 9; n++) kept.push(new ArrayBuffer(2 ** 25))';
    t.has(await exec(`ts -c '${hoard}'`, options), { exit_code: 1, stderr: 'ts: out of memory\n' });
    const show = String.raw`console.log(typeof kept, "a\0b", new Map([[1, 2n]]))`;
    t.equal(await printed(`ts -c '${show}'`, options), 'undefined a\0b [[1,"2"]]\n');
  },
);
