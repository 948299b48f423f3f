// What keeps a baseline honest as the runtime, its manifest and the suite change.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { resolveRuntime } from 'harness-spec/conformance';
import t from 'tap';
import { formatBaseline, readBaseline } from '#dist/conformance/reporting/baseline/baseline-file.js';
import { updated } from '#dist/conformance/reporting/baseline/changes.js';
import { againstBaseline } from '#dist/conformance/reporting/baseline/gate.js';
import { exitCodeOf } from '#dist/conformance/reporting/results/summary.js';
import { MANIFEST, manifestWith } from '../../targets/command-line/test/support.js';
import { commandLine, conformance, folderWith, testRuntime } from '../../test/support.js';
import { baselineWith, reportOf, result } from './sample-report.js';

t.setTimeout(300_000);

t.test('a manifest that stops offering tools or showing its answer fails its baseline', async (t) => {
  const through = async (manifest) =>
    reportOf([result('a/b', 'passed')], { observes: (await resolveRuntime(manifest)).observes });
  const file = join(folderWith(), 'b.yaml');
  const full = await through(MANIFEST);
  writeFileSync(file, formatBaseline(file, { ...updated(full, baselineWith()), fixtures: [], text: '' }));
  const baseline = baselineWith(readBaseline(file));
  t.equal(exitCodeOf(againstBaseline(full, baseline)), 0);

  const less = await through(manifestWith({ files: {}, output: 'none' }));
  const held = againstBaseline(less, baseline);
  t.same([exitCodeOf(held), held.gate.objections.map(({ subject }) => subject)], [1, ['output', 'tools']]);
  t.ok(updated(less, baseline).observes.includes('tools'), 'an update does not forget it');
  t.equal(
    exitCodeOf(againstBaseline(less, baselineWith())),
    0,
    'a baseline without the list has nothing to miss',
  );
});

t.test('an entry that a correction of the suite retired or moved fails no run', async (t) => {
  const doubled = { id: 'core/id-twice-in-one-response', requirement: 'WIRE-3' };
  const exitOn = (wire) =>
    exitCodeOf(
      againstBaseline(
        reportOf([result(doubled.id, 'passed', { wire })]),
        baselineWith({ failures: [{ ...doubled, wire }] }),
      ),
    );
  t.same([exitOn('openai-responses'), exitOn('openai-chat')], [0, 1]);

  const report = reportOf([
    result('cancel/during-back-off', 'passed'),
    result('cancel/long-back-off', ['LOOP-9']),
  ]);
  const old = baselineWith({
    failures: [{ id: 'cancel/during-back-off', wire: 'openai-chat', requirement: 'LOOP-9' }],
  });
  t.equal(exitCodeOf(againstBaseline(report, old)), 0);
  t.same(
    updated(report, old).failures.map(({ id }) => id),
    ['cancel/long-back-off'],
  );
});

t.test('a correction of a bundled adapter holds for that runtime alone', async (t) => {
  const id = 'usage/none-is-not-zero';
  const old = baselineWith({ failures: [{ id, wire: 'openai-chat', requirement: 'USAGE-2' }] });
  const results = ['openai-chat', 'anthropic-messages'].map((wire) => result(id, ['USAGE-2'], { wire }));
  const exitOf = (name) => exitCodeOf(againstBaseline(reportOf(results, { name }), old));
  t.same([exitOf('pi'), exitOf('another')], [0, 1]);
});

t.test(
  '--repeat finds a runtime that really varies, and the baseline then takes either verdict',
  async (t) => {
    const cwd = folderWith({
      'a.yaml':
        'id: mine/a\ntitle: It answers\ncapability: core\nrequirements: [LOOP-1]\nwires: [openai-chat]\nmodel: [{ say: Hi }]\nthen: { output: Hi }\n',
    });
    const runtime = commandLine(testRuntime('flaky', join(cwd, 'starts')));
    const run = async (...more) => {
      const words = [
        'run',
        'a.yaml',
        '--runtime',
        runtime,
        '--jobs=1',
        '--baseline=b.yaml',
        '--json',
        ...more,
      ];
      const { exitCode, stdout } = await conformance(words, { cwd });
      const [{ status, unstable }] = JSON.parse(stdout).results;
      return [exitCode, status, unstable];
    };
    t.same(await run('--repeat=2', '--update-baseline'), [0, 'failed', true]);
    t.same(await run('--update-baseline'), [0, 'passed', undefined]);
    t.same(await run(), [0, 'failed', undefined]);
    t.match(readFileSync(join(cwd, 'b.yaml'), 'utf8'), /- tools\n.*LOOP-1, .*unstable: true }/s);
  },
);

t.test('a baseline that could not be read back is not written', async (t) => {
  const failures = [{ id: 'a/b', requirement: 'LOOP-1', note: 'n'.repeat(2 ** 22) }];
  t.throws(() => formatBaseline('b.json', baselineWith({ failures })), /would have over/);
});

t.test('validate tells manifests and baselines from fixtures, and names the problems of each', async (t) => {
  const good = [MANIFEST, 'reports/baselines/pi.yaml', 'fixtures/core/plain-answer.yaml'];
  t.match(await conformance(['validate', ...good]), {
    exitCode: 0,
    stdout: '1 fixture, 1 manifest and 1 baseline are valid.',
  });
  const baseline = join(folderWith({ 'b.yaml': 'version: 1\nfailurs: []\n' }), 'b.yaml');
  const { exitCode, stderr } = await conformance([
    'validate',
    manifestWith({ stdin: '{{promt}}' }),
    baseline,
  ]);
  t.equal(exitCode, 2);
  t.match(stderr, /no placeholder \{\{promt\}\}.*b\.yaml:2: .*"failures"/s);
});
