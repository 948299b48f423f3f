import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { commandLine, conformance, folderWith, testRuntime } from '../../test/support.js';

const fixture = (name, prompt) => `
id: probe/${name}
title: The secret title
capability: core
requirements: [LOOP-1]
wires: [openai-chat]
prompt: ${prompt}
model: [{ say: Hello. }]
then: { stop: completed, output: Hello. }
`;
const folder = folderWith({
  'a.yaml': fixture('a-before', 'hello'),
  'b.yaml': fixture('b-culprit', 'misbehave'),
  'c.yaml': fixture('c-after', 'hello'),
});
const cases = selectCases(loadSuite([folder]));

async function until(holds) {
  for (let tries = 0; tries < 1000 && !holds(); tries++) await sleep(20);
  return holds();
}

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // One that was killed but that nobody has reaped is gone all the same.
    return !existsSync(`/proc/${pid}`) || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

async function leftNothing(t, pidFile) {
  const pids = readFileSync(pidFile, 'utf8').trim().split('\n').map(Number);
  t.ok(await until(() => !pids.some(isAlive)), 'no process is left');
}

const ERRORS = {
  crashes: /exited with code 7/,
  logs: /printed .*loading model.* on stdout.*send logs to stderr/,
  'logs-json': /not a JSON-RPC 2.0 message/,
  'floods-a-line': /flooded stdout/,
  'floods-events': /flooded the runner/,
  'nests-too-deep': /nests over 256 deep/,
  'bad-result': /answer to "run" breaks the RunResult schema: stop must be a mapping/,
  'bad-call': /"tool\/call" message breaks the ToolCallParams schema: "name" is missing/,
  'wrong-run': /run_id "mine", which names no run/,
  'answers-twice': /answered "run" twice/,
  'floods-with-large-calls': /flooded the runner with over \d+ characters/,
  'answers-error': /answered "run" with an error: out of memory/,
};

for (const [manner, reason] of Object.entries(ERRORS)) {
  await t.test(`a runtime that ${manner} errs only the case that it did so in`, async (t) => {
    const pidFile = join(folderWith(), 'pids');
    const launch = testRuntime('unruly', manner, pidFile);
    // A flood takes a while to read, and must not end as a timeout.
    const { results } = await runSuite(cases, { launch, timeoutMs: 120_000 });
    t.same(
      results.map(({ status }) => status),
      ['passed', 'errored', 'passed'],
    );
    t.match(results[1], { reason, ...(manner !== 'answers-twice' && { stderr: /last words on stderr/ }) });
    await leftNothing(t, pidFile);
  });
}

for (const manner of ['hangs', 'freezes']) {
  await t.test(`a run that ${manner} fails liveness, and the other cases are still judged`, async (t) => {
    const { results } = await runSuite(cases, { launch: testRuntime('unruly', manner), timeoutMs: 1500 });
    t.same(
      results.map(({ status }) => status),
      ['passed', 'failed', 'passed'],
    );
    t.match(results[1], {
      failures: [{ requirement: 'LOOP-9', message: /hung.*load [\d.]+ on/ }],
      stderr: /about to hang$/,
    });
    t.equal(results[1].stderr.match(/about to hang/g).length, 1, 'nothing of its first attempt');
  });
}

await t.test('a case that times out is played again alone, and the second verdict counts', async (t) => {
  const report = await runSuite(cases, { launch: testRuntime('unruly', 'hangs-at-first'), timeoutMs: 1500 });
  t.equal(report.summary.passed, 3);
  t.match(report.warnings, [/timed out at first \(load .*finished when run alone/]);
});

await t.test('a crash that comes only of running cases together is not forgotten', async (t) => {
  const { results } = await runSuite(cases, { launch: testRuntime('unruly', 'crashes-in-company') });
  t.match(
    results.find(({ status }) => status === 'errored'),
    { reason: /exited with code 9/ },
  );
});

await t.test('a case that is tagged alone has no other beside it', async (t) => {
  const tagged = cases.map(({ fixture, ...rest }) => ({
    ...rest,
    fixture: { ...fixture, value: { ...fixture.value, tags: ['alone'] } },
  }));
  const { summary } = await runSuite(tagged, { launch: testRuntime('unruly', 'crashes-in-company') });
  t.match(summary, { passed: 3, errored: 0 });
});

const NO_START = {
  'exits-at-once': /exited with code 3/,
  mute: /did not answer "initialize"/,
  'bad-hello': /"runtime" is missing/,
};

for (const [manner, reason] of Object.entries(NO_START)) {
  await t.test(`a runtime that does not start (${manner}) errs every case`, async (t) => {
    const { results, summary } = await runSuite(cases, {
      launch: testRuntime('unruly', manner),
      timeoutMs: 3000,
    });
    t.equal(summary.errored, 3);
    t.match(results[0], { reason, stderr: /last words/ });
  });
}

await t.test('a command that does not exist gets a message and exit code 2', async (t) => {
  const { exitCode, stdout, stderr } = await conformance([
    'run',
    folder,
    '--runtime',
    './no-such-program --serve',
  ]);
  t.equal(exitCode, 2);
  t.match(stdout, /did not start[\s\S]*not found/);
  t.equal(stderr, 'error: the runtime did not start');
});

await t.test("a runtime's escape codes do not reach the terminal", async (t) => {
  const { exitCode, stdout } = await conformance([
    'run',
    folder,
    '--runtime',
    commandLine(testRuntime('unruly', 'logs')),
  ]);
  t.equal(exitCode, 1);
  t.match(stdout, /ERRORED probe\/b-culprit/);
  t.notOk(stdout.includes('\u001b'));
});

await t.test('Ctrl-C keeps the finished results and leaves no process', async (t) => {
  const pidFile = join(folderWith(), 'pids');
  const runtime = commandLine(testRuntime('unruly', 'hangs', pidFile));
  const running = conformance(['run', folder, '--runtime', runtime, '--jobs', '1', '--json']);
  await until(() => existsSync(`${pidFile}.hung`));
  running.kill('SIGINT');
  const { exitCode, stdout } = await running;
  const report = JSON.parse(stdout);
  t.equal(exitCode, 2);
  t.equal(report.interrupted, true);
  t.same(
    report.results.map(({ status, reason }) => `${status} ${reason ?? ''}`),
    ['passed ', 'skipped interrupted', 'skipped interrupted'],
  );
  await leftNothing(t, pidFile);
});

await t.test('a runtime is told nothing of the fixture, and gets no provider key', async (t) => {
  const pidFile = join(folderWith(), 'pids');
  const runtime = commandLine(testRuntime('unruly', 'echoes', pidFile));
  const env = { OPENAI_API_KEY: 'sk-real' };
  const { exitCode } = await conformance(['run', join(folder, 'a.yaml'), '--runtime', runtime], { env });
  const seen = readFileSync(`${pidFile}.seen`, 'utf8');
  t.equal(exitCode, 0);
  t.match(seen, /"method":"run"/);
  t.notMatch(seen, /probe|a-before|secret title|a\.yaml|LOOP-1|sk-real/);
});
