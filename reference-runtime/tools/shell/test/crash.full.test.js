// Scripts that bashkit itself does not survive. Each host runs under a cap, in case the shell's own fails.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import t from 'tap';
import { call, MAIN, place, resultsOf, script } from '../../../test/harness.js';

const RECURSION = "jq -n 'def f: 1 + f; f'";
const RUNTIME = import.meta.resolve('harness-spec/runtime');
const at = place();
t.setTimeout(300_000);

// Small stacks, as each counts in full towards the cap.
const capped = (...words) =>
  at.launch('sh', ['-c', 'ulimit -c 0; ulimit -d 3000000; exec "$@"', 'sh', process.execPath, ...words], {
    env: { TOKIO_WORKER_THREADS: '2', RUST_MIN_STACK: String(16 * 2 ** 20) },
  });

/** Runs `program(openShell, input)` as a host of its own, which prints what that returns. */
const host = (program, input) =>
  capped(
    '--input-type=module',
    '-e',
    `import { openShell } from '${RUNTIME}';
    console.log(JSON.stringify(await (${program})(openShell, ${JSON.stringify(input)})));`,
  );

async function resultOf(program, input) {
  const { code, stdout, stderr } = await host(program, input).ended;
  return code === 0 ? JSON.parse(stdout) : { code, stderr };
}

const FATAL = {
  'a jq function that recurses without end': [RECURSION, /stack/],
  'a script that starts itself': ["echo 'bash /tmp/s' > /tmp/s; bash /tmp/s", /stack|memory/],
  'a jq string of 2 GB': [`jq -n '"x" * 2000000000 | length'`, /1 GiB of memory/],
};
for (const [what, [text, cause]] of Object.entries(FATAL))
  await t.test(`${what} stops at a limit, and the shell is as it was before`, async (t) => {
    const result = await resultOf(async (openShell, text) => {
      const shell = await openShell({ limits: { max_duration_ms: 200_000 }, builtins: { own: () => 'own' } });
      await shell.exec('n=1; f() { own; }; cd /tmp; echo kept > a');
      const fatal = await shell.exec(`n=2; echo lost > a; echo begun; ${text}; echo late`);
      const file = shell.readFile('/tmp/a');
      return { fatal, file, next: await shell.exec('echo $n $(f) $PWD') };
    }, text);
    t.has(result, {
      fatal: { stop: 'limit', exit_code: 126, stdout: 'begun\n' },
      file: 'kept\n',
      next: { stop: 'exited', stdout: '1 own /tmp\n', stderr: '' },
    });
    t.match(result.fatal?.stderr, cause);
    t.match(result.fatal?.stderr, /as it was before this script/);
  });

await t.test(
  '[shell.crash-isolation] other shells keep their state through a crash, and are told of it',
  async (t) => {
    const result = await resultOf(async (openShell, text) => {
      const options = { suspending: ['ask'], mounts: [{ root: '.', path: '/m' }] };
      const [idle, waiting, fatal] = await Promise.all([1, 2, 3].map(() => openShell(options)));
      await idle.exec('n=idle');
      await waiting.exec('n=waiting');
      await waiting.exec('n=lost; ask');
      await fatal.exec(text);
      const next = 'test -d /m && echo $n';
      return [
        await waiting.resume({}),
        await waiting.exec(next),
        await idle.exec(next),
        await idle.exec(next),
      ];
    }, RECURSION);
    t.match(result, [
      { stop: 'limit', stderr: /another shell/ },
      { stdout: 'waiting\n', stderr: /^$/ },
      { stdout: 'idle\n', stderr: /was restored/ },
      { stdout: 'idle\n', stderr: /^$/ },
    ]);
  },
);

await t.test('a command that heeds neither a deadline nor a cancel is ended', async (t) => {
  const stops = await Promise.all(
    [300, 200_000].map((max_duration_ms) =>
      resultOf(async (openShell, max_duration_ms) => {
        const stop = () => {
          if (max_duration_ms > 300) setTimeout(() => shell.cancel(), 500);
          return '';
        };
        const shell = await openShell({ limits: { max_duration_ms }, builtins: { stop } });
        const outcome = await shell.exec("stop; jq -n 'last(range(1e15))'");
        return [outcome.stop, (await shell.exec('echo again')).stdout];
      }, max_duration_ms),
    ),
  );
  t.strictSame(stops, [
    ['deadline', 'again\n'],
    ['cancelled', 'again\n'],
  ]);
});

await t.test('a host that is killed leaves no script running', async (t) => {
  const { child, ended } = host(async (openShell) => {
    const shell = await openShell({ builtins: { begin: () => console.log('begun') ?? '' } });
    await shell.exec("begin; jq -n 'last(range(1e15))'");
  });
  await once(child.stdout, 'data');
  const tasks = `/proc/${child.pid}/task`;
  const started = readdirSync(tasks)
    .flatMap((task) => readFileSync(`${tasks}/${task}/children`, 'utf8').split(' '))
    .filter(Boolean);
  t.equal(started.length, 1);
  child.kill('SIGKILL');
  await ended;
  function isRunning(pid) {
    try {
      return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
    } catch {
      return false;
    }
  }
  for (let round = 0; round < 400 && started.some(isRunning); round++) await setTimeout(50);
  t.strictSame(started.filter(isRunning), []);
});

await t.test('harness run --shell tells the model, and goes on', async (t) => {
  const model = script(...['n=7', RECURSION, 'echo $n $PWD'].map((text) => call('shell', { script: text })));
  t.has(await capped(MAIN, 'run', 'Go.', '--shell', '--write', ...model.flags).ended, { code: 0 });
  t.match(resultsOf(model.requests.at(-1)), [/exit code 0/, /as it was.*stopped: limit/s, /^7 .workspace\n/]);
});
