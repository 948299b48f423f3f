import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { formatBaseline, readBaseline } from '#dist/conformance/reporting/baseline/baseline-file.js';
import { updated } from '#dist/conformance/reporting/baseline/changes.js';
import { againstBaseline } from '#dist/conformance/reporting/baseline/gate.js';
import { exitCodeOf } from '#dist/conformance/reporting/results/summary.js';
import { conformance, folderWith } from '../../test/support.js';
import { baselineWith, cutCall, failure, orphanedCall, reportOf, result } from './sample-report.js';

const listed = { id: 'a/cut', wire: 'openai-chat' };
const baseline = (more = {}, cases = [listed]) =>
  baselineWith({ accepted: [{ code: 'ran-cut-call', reason: 'Fixed upstream', cases }], ...more });
const codeFor = (results, criteria = baseline()) => exitCodeOf(againstBaseline(reportOf(results), criteria));

t.test('a finding is accepted in the listed cases only', async (t) => {
  const cut = cutCall('a/cut');
  t.equal(codeFor([cut]), 0);
  t.equal(codeFor([cut, cutCall('a/other')]), 1);
  t.equal(codeFor([cutCall('a/cut', { wire: 'gemini' })]), 1);
  t.equal(codeFor([{ ...cut, failures: [...cut.failures, failure('USAGE-1')] }]), 1);
  t.equal(codeFor([result('a/cut', 'passed')]), 1, 'it is stale');
  t.equal(codeFor([result('a/cut', 'passed')], baseline({}, [{ ...listed, unstable: true }])), 0);
  t.equal(codeFor([result('a/other', 'passed')]), 0, 'it was not selected');
});

t.test('an update never widens an acceptance, and drops the cases that pass', async (t) => {
  const before = baseline({}, [listed, { ...listed, id: 'a/mended' }]);
  const after = updated(reportOf([cutCall('a/cut'), cutCall('a/new'), result('a/mended', 'passed')]), before);
  t.same(after.accepted[0].cases, [listed]);
  t.same([...new Set(after.failures.map(({ id }) => id))], ['a/new']);
  t.equal(after.runtime, 'sample');
});

t.test("another runtime's baseline excuses nothing", async (t) => {
  const held = againstBaseline(reportOf([cutCall('a/cut')]), baseline({ runtime: 'other' }));
  t.match(held.gate.objections, [{ kind: 'other-runtime', message: /baseline of other.*run is of sample/ }]);
  t.notOk(held.results[0].failures.some(({ known }) => known));
  t.equal(codeFor([cutCall('a/cut')], baseline({ runtime: 'Sample' })), 0);
});

t.test('a typed acceptance is tidied, keeps its comments, and is checked', async (t) => {
  const file = join(folderWith(), 'b.yaml');
  const tidy = `version: 1
runtime: sample
capabilities: []
accepted:
  # until the next release
  - code: ran-cut-call # ours
    reason: Fixed upstream
    link: https://example.com/1
    cases:
      # the first
      - { id: a/cut, wire: gemini } # seen twice
      - { id: a/cut, wire: openai-chat }
failures: []
`;
  const rewritten = (text) => {
    writeFileSync(file, text);
    return formatBaseline(file, readBaseline(file));
  };
  t.equal(rewritten(tidy), tidy);
  t.equal(
    rewritten(
      `\ufeff${tidy.replace('code: ran-cut', 'Code: Ran-Cut').replace('a/cut', 'A/Cut').replaceAll('\n', '\r\n')}`,
    ),
    tidy,
  );
  t.match(JSON.parse(formatBaseline('b.json', readBaseline(file))), {
    runtime: 'sample',
    accepted: [{ code: 'ran-cut-call' }],
  });
  t.throws(
    () => rewritten(tidy.replace('ran-cut-call', 'ran-cut-cal')),
    /b.yaml:6: no finding.*"ran-cut-call"/s,
  );
  t.throws(() => rewritten(tidy.replace('    reason: Fixed upstream\n', '')), /reason/);
});

t.test('the command accepts a finding, annotates the rest, and writes a bug report', async (t) => {
  const cwd = folderWith({
    'run.json': JSON.stringify(reportOf([cutCall('a/cut'), orphanedCall('a/orphan')])),
  });
  const report = (...words) =>
    conformance(['report', 'run.json', ...words], { cwd, env: { GITHUB_ACTIONS: 'true' } });
  const [accepted, bug, unknown] = await Promise.all([
    report(
      '--baseline',
      'b.yaml',
      '--accept',
      'ran-cut-call',
      '--reason',
      'Ours',
      '--link',
      'https://example.com/1',
    ),
    report('--finding', 'Ran-Cut-Call'),
    report('--finding', 'nothing'),
  ]);
  t.match(accepted, { exitCode: 1, stdout: /ran-cut-call .*accepted/ });
  t.same(accepted.stdout.match(/^::error title=\w+/gm), ['::error title=Broken']);
  t.match(readFileSync(join(cwd, 'b.yaml'), 'utf8'), /runtime: sample.*reason: Ours.*id: a\/cut/s);
  t.match(bug, { exitCode: 0, stdout: /^# Runs a call whose arguments were cut off/ });
  t.match(unknown, { exitCode: 2, stderr: /no finding "nothing".*ran-cut-call, orphaned-call-in-history/s });
});
