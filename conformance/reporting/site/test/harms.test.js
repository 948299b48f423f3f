import t from 'tap';
import { matrixOf } from '#dist/conformance/reporting/site/harms.js';
import { coverageOf, explanationOf } from '#dist/conformance/reporting/site/wording.js';
import { failure, reportOf, result } from '../../test/sample-report.js';

// Both provoke `ran-after-cancel`.
const APPROVAL = 'cancel/during-approval';
const HOOK = 'cancel/during-a-before-hook';

/** `hook` is undefined for a runtime that declares no hooks. */
function runtime(approval, hook, more = []) {
  const cases = [
    result('core/other', 'passed', { capability: 'core' }),
    approval && result(APPROVAL, approval, { reason: 'approval.ask: it has none' }),
    result(HOOK, hook ?? 'skipped', { capability: 'loop.cancellation', reason: 'not declared' }),
    ...more,
  ];
  const harm = failure('CANCEL-1', { kind: 'core', severity: 'unwanted-effect' });
  for (const one of cases.slice(1, 3)) if (one?.status === 'failed') one.failures = [harm];
  const supported = [approval !== 'skipped' && 'approval.ask', hook && 'loop.cancellation'];
  return reportOf(cases.filter(Boolean), { supported: supported.filter(Boolean) });
}

const cellsOf = (reports) =>
  matrixOf(new Map(Object.entries(reports))).harms.find(({ code }) => code === 'ran-after-cancel').cells;
const statesOf = (reports) =>
  Object.fromEntries(cellsOf(reports).map(({ runtime, state }) => [runtime.name, state]));

t.test('a runtime is safe only if the fixture that shows the harm ran and passed', async (t) => {
  const onAnotherWire = (outcome) => [result(APPROVAL, outcome, { wire: 'anthropic-messages' })];
  const reports = {
    buggy: runtime('failed', 'passed'),
    whole: runtime('passed', 'passed'),
    withoutHooks: runtime('passed'),
    withoutApprovals: runtime('skipped', 'passed'),
    withNeither: runtime('skipped'),
    errored: runtime('errored', 'passed'),
    quick: { ...runtime(undefined, 'passed'), quick: true },
    skippedWhatItDeclares: runtime('passed', 'skipped'),
    failedOtherwise: runtime('passed', 'passed', onAnotherWire(['LOOP-9'])),
  };
  t.strictSame(statesOf(reports), {
    buggy: 'bug',
    whole: 'safe',
    withoutHooks: 'safe',
    withoutApprovals: 'partly',
    withNeither: 'untried',
    errored: 'partly',
    quick: 'partly',
    skippedWhatItDeclares: 'partly',
    failedOtherwise: 'partly',
  });
  const explanations = cellsOf(reports).map(explanationOf);
  t.equal(explanations[3], '1 of 2 fixtures passed; 1 skipped (approval.ask: it has none).');
  t.match(explanations[6], 'not in the part of the suite that was run');
});

t.test('no fixture is excused if it has shown the harm, or if none has', async (t) => {
  const withoutHooks = runtime('passed');
  t.same(statesOf({ withoutHooks, buggy: runtime('passed', 'failed') }), {
    withoutHooks: 'partly',
    buggy: 'bug',
  });
  t.equal(statesOf({ withoutHooks, whole: runtime('passed', 'passed') }).withoutHooks, 'partly');
});

t.test("a runtime's share is of the whole suite, and not of its own report", async (t) => {
  const quick = { ...reportOf([result(APPROVAL, 'passed')]), quick: true };
  const matrix = matrixOf(new Map(Object.entries({ quick, whole: runtime('passed', 'passed') })));
  t.equal(coverageOf(matrix.runtimes[0], matrix), '1 of 3 fixtures (33%), quick selection only');
});
