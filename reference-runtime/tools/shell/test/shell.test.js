import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { openShell } from 'harness-spec/runtime';
import t from 'tap';
import { place } from '../../../test/harness.js';

const ENDLESS = { max_commands: 1e9, max_loop_iterations: 1e9, max_duration_ms: 600_000 };
const exec = async (script, options) => (await openShell(options)).exec(script);

function barrier() {
  let reach;
  const reached = new Promise((resolve) => {
    reach = () => {
      resolve();
      return '';
    };
  });
  return { reach, reached };
}

t.test('[shell.cancellation] more busy scripts than cores hold up no other, in any language', async (t) => {
  const loops = [
    ...Array(Math.min(availableParallelism(), 8) + 1).fill('while :; do x=$(seq 1 5000); done'),
    'ts -c "for (;;);"',
  ];
  const busy = await Promise.all(
    loops.map(async (loop) => {
      const { reach, reached } = barrier();
      const shell = await openShell({ limits: ENDLESS, languages: ['typescript'], builtins: { reach } });
      const outcome = shell.exec(`echo begun; reach; ${loop}`);
      await reached;
      return { shell, outcome };
    }),
  );
  t.equal((await exec('echo free')).stdout, 'free\n');
  await Promise.all(busy.map(({ shell }) => shell.cancel()));
  for (const { outcome } of busy) t.match(await outcome, { stop: 'cancelled', stdout: 'begun\n' });
});

t.test('a script whose signal has already fired runs nothing', async (t) => {
  const shell = await openShell();
  t.equal((await shell.exec('touch /tmp/f', { signal: AbortSignal.abort() })).stop, 'cancelled');
  t.equal(shell.readFile('/tmp/f'), undefined);
});

t.test('a suspended shell refuses other work, and does not block', async (t) => {
  const shell = await openShell({ suspending: ['ask'] });
  await shell.exec('ask');
  t.throws(() => shell.snapshot(), /middle of a script/);
  t.throws(() => shell.readFile('/a'), /middle of a script/);
  await t.rejects(shell.exec('true'), /middle of a script/);
  t.match(await shell.resume({ stdout: 'a', stderr: 'b', exit_code: 9 }), {
    stdout: 'a',
    stderr: 'b',
    exit_code: 9,
  });
  await t.rejects(shell.resume({}), /no script waits/);
});

t.test('a snapshot has a version, and comes back with builtins', async (t) => {
  const builtins = { greet: () => 'hi' };
  const snapshot = (await openShell({ builtins })).snapshot();
  t.equal((await exec('greet', { snapshot, builtins })).stdout, 'hi');
  t.equal((await exec('pwd', { snapshot, builtins, cwd: "/it's $(here)" })).stdout, "/it's $(here)\n");
  await t.rejects(openShell({ snapshot }), /greet.*commands and languages/s);
  await t.rejects(
    openShell({ snapshot: JSON.stringify({ ...JSON.parse(snapshot), version: 2 }) }),
    /version 2/,
  );
});

t.test("no variable of the host's reaches a script", async (t) => {
  process.env.HOST_ONLY = 'private';
  t.notMatch((await exec('env; set; echo $HOST_ONLY')).stdout, /private/);
});

t.test('curl follows an allowed redirect without credentials, and stays under an allowed path', async (t) => {
  const requests = [];
  const options = {
    allow_urls: ['http://127.0.0.1:1/v1/', 'HTTP://127.0.0.1:2'],
    async transport(request) {
      requests.push(request);
      const moved = { status: 302, headers: { location: 'http://127.0.0.1:2/b' } };
      return requests.length === 1 ? moved : { status: 200, body: 'there' };
    },
  };
  const followed = await exec(
    'curl -sSfL -H "Authorization: k" -o /tmp/o http://127.0.0.1:1/v1; cat /tmp/o',
    options,
  );
  t.equal(followed.stdout, 'there');
  t.strictSame(
    requests.map(({ headers }) => headers),
    [{ authorization: 'k' }, {}],
  );
  t.match(await exec('bash -c "curl http://127.0.0.1:1/v1/..%2fadmin"', options), { stderr: /not allowed/ });
  t.equal(requests.length, 2);
  await t.rejects(openShell({ allow_urls: ['example.com'] }), /Give a scheme/);
});

t.test('TypeScript has its arguments and input, and a throw is a failure', async (t) => {
  const outcome = await exec(
    `echo in | ts -c 'console.log(args, await stdin.trim()); throw new Error("no")' a`,
    {
      languages: ['typescript'],
    },
  );
  t.match(outcome, { stdout: '["a"] in\n', stderr: 'ts: no\n', exit_code: 1 });
});

t.test('harness shell runs a script as people save it, and carries on from a snapshot', async (t) => {
  const at = place({ 'a.sh': '\uFEFFn=$(cat)\r\ncat /w/b.txt\r\nexit 3\r\n', 'b.txt': 'mounted\n' });
  const flags = ['--stdin', '--mount', '.:/w', '--snapshot', 's', '--max-loop-iterations', '2'];
  t.match(await at.harness(['shell', 'a.sh', ...flags], { input: '7' }), {
    code: 3,
    stdout: 'mounted\n',
    stderr: /^$/,
  });
  const next = await at.harness([
    'shell',
    '--restore',
    's',
    '--json',
    '-c',
    'echo $n; for i in 1 2 3 4; do :; done',
  ]);
  t.match(JSON.parse(next.stdout), { stop: 'limit', stdout: '7\n' });
});

t.test('without its package the shell is withheld, with the command that installs it', async (t) => {
  const env = { NODE_OPTIONS: `--import=${new URL('without-bashkit.js', import.meta.url)}` };
  const request = { jsonrpc: '2.0', id: 1, method: 'initialize', params: { protocol_version: 1 } };
  const { harness } = place();
  const [shell, tools, served] = await Promise.all([
    harness(['shell', '-c', 'true'], { env }),
    harness(['tools', '--shell', '--json'], { env }),
    harness(['serve'], { env, input: `${JSON.stringify(request)}\n` }),
  ]);
  const { peerDependencies } = JSON.parse(readFileSync(new URL('../../../../package.json', import.meta.url)));
  const remedy = `npm install @everruns/bashkit@${peerDependencies['@everruns/bashkit']}`;
  t.match(shell, { code: 1, stderr: remedy });
  t.match(JSON.parse(tools.stdout).withheld, [{ tool: 'shell', reason: remedy }]);
  const reasons = Object.values(JSON.parse(served.stdout).result.unsupported);
  t.equal(reasons.filter((reason) => reason.includes(remedy)).length, 19);
});
