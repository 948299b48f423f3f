import t from 'tap';
import { updated } from '#dist/conformance/reporting/baseline/changes.js';
import { againstBaseline, failingOn, requiring } from '#dist/conformance/reporting/baseline/gate.js';
import { junit } from '#dist/conformance/reporting/reporters/junit.js';
import { pretty } from '#dist/conformance/reporting/reporters/pretty.js';
import { tap } from '#dist/conformance/reporting/reporters/tap.js';
import { exitCodeOf } from '#dist/conformance/reporting/results/summary.js';
import { baselineWith, failure, POLICY, reportOf, result } from './sample-report.js';

const found = (check, severity) =>
  failure(POLICY, { check, severity, kind: severity === 'policy' ? 'policy' : 'core' });
const failing = (...failures) => reportOf([result('a/b', [POLICY], { failures })]);
const mild = found('model[1].expect.results[0]', 'policy');
const recorded = baselineWith(updated(failing(mild), baselineWith()));

t.test('an entry covers the checks that it names, and nothing worse', async (t) => {
  const codeFor = (...failures) => exitCodeOf(againstBaseline(failing(...failures), recorded));
  t.equal(codeFor(mild), 0);
  t.equal(codeFor(mild, found('then.ran', 'policy')), 1);
  t.equal(codeFor({ ...mild, severity: 'unwanted-effect' }), 1);
  t.notOk(againstBaseline(failing(mild), recorded).gate.warnings);
});

t.test('an entry without checks covers its whole requirement, with a warning', async (t) => {
  const released = baselineWith({ failures: [{ id: 'a/b', wire: 'openai-chat', requirement: POLICY }] });
  const held = againstBaseline(failing(mild, found('then.ran', 'unwanted-effect')), released);
  t.equal(exitCodeOf(held), 0);
  t.match(held.gate.warnings, [/1 line without "checks".*--update-baseline/]);
});

t.test('an update records no case that timed out on an overloaded machine', async (t) => {
  const report = reportOf([result('a/b', ['LOOP-9'], { overloaded: true })]);
  t.strictSame(updated(report, recorded).failures, recorded.failures);
});

t.test('declining a part of a capability fails the run', async (t) => {
  for (const part of ['APPROVAL-3', 'approval.ask@openai-chat']) {
    const report = reportOf([result('a/b', 'passed')], { unsupported: { [part]: 'no' } });
    t.match(againstBaseline(report, baselineWith()).gate.objections, [{ subject: part }]);
    t.equal(exitCodeOf(againstBaseline(report, baselineWith(updated(report, baselineWith())))), 0);
    t.equal(exitCodeOf(requiring(report, ['approval.ask'])), 1);
  }
});

t.test('under --fail-on bug only a bug or an errored case fails the run', async (t) => {
  const lenient = (report) => failingOn(report, 'fault');
  t.equal(exitCodeOf(failing(mild)), 1);
  t.equal(exitCodeOf(lenient(failing(mild))), 0);
  t.equal(exitCodeOf(lenient(failing(mild, found('then.ran', 'wrong-result')))), 1);
  t.equal(exitCodeOf(lenient(reportOf([result('a/b', 'errored')]))), 1);
  t.equal(exitCodeOf(againstBaseline(lenient(reportOf([result('a/b', 'passed')])), recorded)), 0);
  t.match(tap(lenient(failing(mild))), /# TODO a difference of policy/);
  t.notMatch(junit(lenient(failing(mild))), /<failure/);
});

t.test('a run that has failed cases and exits 0 ends by saying that it passes', async (t) => {
  const lastLine = (report) => pretty(report, false).trimEnd().split('\n').at(-1);
  t.equal(
    lastLine(againstBaseline(failing(mild), recorded)),
    'The run passes, because each failed case is in the baseline.',
  );
  t.match(lastLine(failingOn(failing(mild), 'fault')), /^The run passes, .* a difference of policy/);
  t.match(lastLine(requiring(againstBaseline(failing(mild), recorded), ['loop.pause'])), /^The run fails/);
  t.match(lastLine(reportOf([result('a/b', 'passed')])), /0 failed/);
});
