import t from 'tap';
import { failingOn, heldTo, requiring, updated } from '#dist/conformance/reporting/baseline/gate.js';
import { junit } from '#dist/conformance/reporting/reporters/junit.js';
import { tap } from '#dist/conformance/reporting/reporters/tap.js';
import { exitCodeOf } from '#dist/conformance/reporting/results/summary.js';
import { failure, POLICY, reportOf, result } from './sample-report.js';

const criteria = (known) => ({
  file: 'b.yaml',
  fixtures: [],
  capabilities: [],
  failures: [],
  exists: () => true,
  ...known,
});
const found = (check, severity) =>
  failure(POLICY, { check, severity, kind: severity === 'policy' ? 'policy' : 'core' });
const failing = (...failures) => reportOf([result('a/b', [POLICY], { failures })]);
const mild = found('model[1].expect.results[0]', 'policy');
const recorded = criteria(updated(failing(mild), criteria()));

t.test('an entry covers the checks that it names, and nothing graver', async (t) => {
  const codeFor = (...failures) => exitCodeOf(heldTo(failing(...failures), recorded));
  t.equal(codeFor(mild), 0);
  t.equal(codeFor(mild, found('then.ran', 'policy')), 1);
  t.equal(codeFor({ ...mild, severity: 'unwanted-effect' }), 1);
  t.notOk(heldTo(failing(mild), recorded).gate.warnings);
});

t.test('an entry without checks covers its whole requirement, with a warning', async (t) => {
  const released = criteria({ failures: [{ id: 'a/b', wire: 'openai-chat', requirement: POLICY }] });
  const held = heldTo(failing(mild, found('then.ran', 'unwanted-effect')), released);
  t.equal(exitCodeOf(held), 0);
  t.match(held.gate.warnings, [/1 line without "checks".*--update-baseline/]);
});

t.test('an update records no case that timed out on an overloaded machine', async (t) => {
  const report = reportOf([result('a/b', ['LOOP-9'], { overloaded: true })]);
  t.strictSame(updated(report, recorded).failures, recorded.failures);
});

t.test('nobody goes green by declining a part of a capability', async (t) => {
  for (const part of ['APPROVAL-3', 'approval.ask@openai-chat']) {
    const report = reportOf([result('a/b', 'passed')], { unsupported: { [part]: 'no' } });
    t.match(heldTo(report, criteria()).gate.objections, [{ subject: part }]);
    t.equal(exitCodeOf(heldTo(report, criteria(updated(report, criteria())))), 0);
    t.equal(exitCodeOf(requiring(report, ['approval.ask'])), 1);
  }
});

t.test('under --fail-on fault only a fault or an errored case fails the run', async (t) => {
  const lenient = (report) => failingOn(report, 'fault');
  t.equal(exitCodeOf(failing(mild)), 1);
  t.equal(exitCodeOf(lenient(failing(mild))), 0);
  t.equal(exitCodeOf(lenient(failing(mild, found('then.ran', 'wrong-result')))), 1);
  t.equal(exitCodeOf(lenient(reportOf([result('a/b', 'errored')]))), 1);
  t.equal(exitCodeOf(heldTo(lenient(reportOf([result('a/b', 'passed')])), recorded)), 0);
  t.match(tap(lenient(failing(mild))), /# TODO a difference of policy/);
  t.notMatch(junit(lenient(failing(mild))), /<failure/);
});
