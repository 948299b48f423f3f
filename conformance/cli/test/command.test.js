import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { problemsWith } from 'harness-spec/schemas';
import t from 'tap';
import { POLICY, reportOf, result } from '../../reporting/test/sample-report.js';
import { commandLine, conformance, folderWith, testRuntime } from '../../test/support.js';

await t.test(
  'a failure gives its requirement, place, values, timeline and a command that reruns it',
  async (t) => {
    const runtime = commandLine(testRuntime('small-loop', 'lies-about-denials'));
    const out = join(folderWith(), 'new folder', 'report.json');
    const args = [
      'run',
      '--runtime',
      runtime,
      '--filter',
      'approval/denied-*',
      '--timeout',
      '90s',
      '--reporter',
      'json',
      '--out',
      out,
    ];
    const { exitCode, stdout } = await conformance(args);
    t.equal(exitCode, 1);
    t.match(stdout, /APPROVAL-2 A call that needs approval has no effect unless it was allowed/);
    t.match(
      stdout,
      /A tool ran when it should not\. .*denied-call-never-runs\.yaml:14\n +expected \[\]\n +observed \["send_mail"\]/,
    );
    t.match(stdout, /approver answers deny\n +→ runtime +runs send_mail/);
    t.same(problemsWith('Report', JSON.parse(readFileSync(out, 'utf8'))), []);
    t.match(stdout, /rerun: .* --timeout 90s /);
    const again = await execa(/rerun: (.*)/.exec(stdout)[1], { shell: true, reject: false });
    t.match(again.stdout, /0 passed, 1 failed, 0 skipped/);
  },
);

await t.test('a run in which every case is skipped is no success', async (t) => {
  const { exitCode, stderr } = await conformance([
    'run',
    'fixtures/hook',
    '--runtime',
    commandLine(testRuntime('small-loop')),
  ]);
  t.equal(exitCode, 2);
  t.match(stderr, /no case ran/);
});

await t.test('a bad fixture or option is refused before anything runs, with no stack trace', async (t) => {
  const folder = folderWith({ 'bad.yaml': 'id: a/b\ntitel: x\n' });
  for (const [args, message] of [
    [['run', folder, '--runtime', 'exit 9'], /bad\.yaml:2: unknown key "titel"/],
    [['validate', join(folder, 'gone.yaml')], /gone\.yaml: no such file/],
    [['run', '--timeout', '5'], /with its unit/],
    [['explain', 'LOOP-700', 'fixtures/wire'], /Did you mean "LOOP-7"/],
  ]) {
    const { exitCode, stdout, stderr } = await conformance(args);
    t.same([exitCode, stdout], [2, '']);
    t.match(stderr, message);
    t.notMatch(stderr, /\n\s+at /);
  }
});

await t.test('list and explain tie requirements, transitions and fixtures together', async (t) => {
  const listed = JSON.parse(
    (await conformance(['list', 'fixtures/wire', '--filter', 'WIRE-10', '--json'])).stdout,
  );
  t.match(listed, [{ id: 'wire/messages-round', wires: ['anthropic-messages'] }]);
  const filtered = await conformance(['list', '--requirements', '--filter', 'retry-1', '--json']);
  t.same(
    JSON.parse(filtered.stdout).map(({ id }) => id),
    ['RETRY-1'],
  );
  const { stdout } = await conformance(['explain', 'hook-9', 'fixtures/hook']);
  t.match(
    stdout,
    /HOOK-9 \(MUST[\s\S]*hooks\.blocked\[continuationsSpent\][\s\S]*hook\/fourth-block-ends-the-run/,
  );
});

await t.test("explain takes a finding's code", async (t) => {
  const explain = async (code) => (await conformance(['explain', code, 'fixtures/core'], { all: true })).all;
  t.match(
    await explain('ran-cut-call'),
    /^ran-cut-call \(unwanted effect\).*Remedy: .*LOOP-5.*core\/cut-inside-a-string/s,
  );
  t.match(await explain('breaks-loop-7'), /^LOOP-7 /);
  t.match(await explain('differs-in-approval-ask'), /^approval\.ask\n/);
  t.match(await explain('ran-cut-cal'), 'Did you mean "ran-cut-call"');
});

const saved = JSON.stringify(reportOf([result('a/b', [POLICY])]));

await t.test('--fail-on bug gives the same report as --fail-on fault', async (t) => {
  const cwd = folderWith({ 'run.json': saved });
  const [bug, fault] = await Promise.all(
    ['bug', 'fault'].map((value) =>
      conformance(['report', 'run.json', '--json', '--fail-on', value], { cwd }),
    ),
  );
  t.same([bug.exitCode, bug.stdout], [0, fault.stdout]);
});

await t.test('only the JSON form may be written over a report that is read', async (t) => {
  const cwd = folderWith({ 'run.json': saved, 'new.json': saved });
  const report = (words) => conformance(['report', ...words.split(' '), '--out', 'run.json'], { cwd });
  for (const words of [
    'run.json --reporter html',
    'run.json --finding differs-in-approval-ask',
    'new.json --compare run.json --json',
  ])
    t.match(await report(words), { exitCode: 2, stderr: '--out would overwrite the report' }, words);
  t.equal(readFileSync(join(cwd, 'run.json'), 'utf8'), saved);
  t.equal((await report('run.json --json --fail-on bug')).exitCode, 0);
});
