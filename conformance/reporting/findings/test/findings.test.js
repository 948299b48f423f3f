import { readFileSync } from 'node:fs';
import { findingsOf, loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import { problemsWith } from 'harness-spec/schemas';
import t from 'tap';
import { FINDING_KINDS, provokes } from '#dist/conformance/reporting/findings/catalogue.js';
import { withFindings } from '#dist/conformance/reporting/findings/findings.js';
import { publishable } from '#dist/conformance/reporting/parity/publishable.js';
import { failuresOf, findingsLine } from '#dist/conformance/reporting/results/finding-views.js';
import { abridge, stepsOf } from '#dist/conformance/reporting/results/steps.js';
import { describeExpected, describeFailure } from '#dist/conformance/reporting/results/wording.js';
import { requirements } from '#dist/spec/catalogue.js';
import { testRuntime } from '../../../test/support.js';
import { cutCall, failure, orphanedCall, reportOf, result, timelineOf } from '../../test/sample-report.js';

const codesOf = (...results) => findingsOf(reportOf(results)).map(({ code }) => code);
const unmet = (requirement, check, expected, observed, more) =>
  failure(requirement, { check, message: `${check} does not hold`, expected, observed, ...more });
const failing = (failures, more) => result('mine/case', [], { failures, ...more });

t.test('each kind has a code of its own, real requirements and plain words', async (t) => {
  t.equal(new Set(FINDING_KINDS.map(({ code }) => code)).size, FINDING_KINDS.length);
  t.same(
    FINDING_KINDS.flatMap(({ breaks }) => breaks).filter((id) => !requirements.has(id)),
    [],
  );
  const words = (kind) => `${kind.title} ${kind.symptom} ${kind.remedy}`;
  const coined = /\b(walk|world|owed|drive|hears|charged)\b|then\./;
  t.same(
    FINDING_KINDS.filter((kind) => coined.test(words(kind))),
    [],
  );
  t.same(
    FINDING_KINDS.filter((kind) => kind.severity === 'policy' && /\bbug\b/.test(words(kind))),
    [],
  );
});

t.test('no kind is hidden by earlier ones that take every failure of its requirements', async (t) => {
  const taken = new Set();
  const hidden = FINDING_KINDS.filter(({ when }) => !when).filter(({ severity, breaks }) => {
    const keys = breaks.map((id) => `${id} ${severity === 'policy'}`);
    const isHidden = keys.length > 0 && keys.every((key) => taken.has(key));
    for (const key of keys) taken.add(key);
    return isHidden;
  });
  t.same(
    hidden.map(({ code }) => code),
    [],
  );
});

t.test('the code follows what the model did, in a fixture that the catalogue has never seen', async (t) => {
  const afterReply = (reply) =>
    codesOf(
      failing([failure('LOOP-6')], {
        timeline: timelineOf('runtime asks the model', `model ${reply}`, 'runtime ends completed {}'),
      }),
    );
  t.same(afterReply('says "Hal" [max-tokens]'), ['cut-answer-as-complete']);
  t.same(afterReply('says "Hal" [early-end at text, no usage]'), ['broken-stream-as-answer']);
  t.same(afterReply('says "Hal" [stream-error at text]'), ['provider-error-as-success']);
  t.same(afterReply('answers HTTP 500'), ['provider-error-as-success']);
  t.same(codesOf(cutCall('mine/case')), ['ran-cut-call']);
  t.same(
    codesOf({
      ...cutCall('mine/case'),
      timeline: timelineOf('model calls write {}'),
      failures: [failure('LOOP-3')],
    }),
    ['ran-other-call'],
  );
});

t.test('a run that only ends wrongly is not said to have run a call twice', async (t) => {
  const stop = unmet('LOOP-2', 'then.stop', '"completed"', '"failed"');
  const twice = unmet('LOOP-2', 'then.ran', '["a"]', '["a", "a"]');
  t.same(codesOf(failing([stop])), ['run-ends-wrongly']);
  t.same(codesOf(failing([stop, twice])), ['ran-call-twice']);
});

t.test('one cause is one finding, however many checks and cases it fails', async (t) => {
  const [finding, ...others] = findingsOf(reportOf([orphanedCall('a/one'), orphanedCall('a/two')]));
  t.same(others, []);
  t.match(finding, {
    code: 'orphaned-call-in-history',
    severity: 'wedged-conversation',
    requirements: ['FOLLOW-2', 'WIRE-1'],
  });
  t.same(
    finding.cases.map(({ id }) => id),
    ['a/one', 'a/two'],
  );
});

t.test('a lesser or unrelated cause hides nothing, and the worst comes first', async (t) => {
  const damaged = unmet('EDIT-2', 'steps[0].then.files.a', '"x"', '"y"', { severity: 'unwanted-effect' });
  t.same(codesOf(failing([...orphanedCall('a/b').failures, damaged])), [
    'edit-changed-other-bytes',
    'orphaned-call-in-history',
  ]);
  t.same(codesOf(failing([failure('USAGE-1'), unmet('LOOP-13', 'then.stop', '"failed"', '"completed"')])), [
    'refusal-as-success',
    'wrong-token-count',
  ]);
  t.same(codesOf(failing([unmet('LOOP-2', 'then.ran', '["look"]', '[]')])), ['call-not-run']);
});

t.test('every requirement has a finding, and a difference of policy is never a bug', async (t) => {
  const wrong = [...requirements.keys()].flatMap((id) =>
    ['policy', 'wrong-result'].flatMap((severity) => {
      const report = withFindings(reportOf([failing([failure(id, { severity })])]));
      const isRight = (report.findings[0].severity === 'policy') === (severity === 'policy');
      return isRight && problemsWith('Report', report).length === 0 ? [] : [`${id} ${severity}`];
    }),
  );
  t.same(wrong, []);
  const later = {
    requirement: 'SHOP-7',
    statement: 'It refunds once.',
    message: 'no',
    line: 1,
    capability: 'shop.refunds',
  };
  t.match(findingsOf(reportOf([failing([{ ...later, severity: 'wrong-result' }])])), [
    { code: 'breaks-shop-7', remedy: 'It refunds once.' },
  ]);
  const differences = findingsOf(reportOf([failing([{ ...later, severity: 'policy' }])]));
  t.match(differences, [{ code: 'differs-in-shop-refunds' }]);
  t.equal(findingsLine(differences), 'No bugs found, and 1 difference of policy in 1 case');
});

t.test('a runtime with one fault has that finding, with the offending step marked', async (t) => {
  const cases = selectCases(loadSuite(['fixtures/approval/denied-call-never-runs.yaml']), {
    wire: ['openai-chat'],
  });
  const report = withFindings(
    await runSuite(cases, { launch: testRuntime('small-loop', 'lies-about-denials') }),
  );
  t.same(
    report.findings.map(({ code }) => code),
    ['ran-without-approval'],
  );
  const [played] = report.results;
  const marked = stepsOf(played, failuresOf(played, 'ran-without-approval')[0]).filter(
    ({ isMarked }) => isMarked,
  );
  t.match(marked, [{ from: 'runtime', to: 'tools', text: /^runs send_mail/ }]);
  t.ok(
    provokes(
      FINDING_KINDS.find(({ code }) => code === 'ran-without-approval'),
      played,
    ),
  );
});

t.test("a pack's own tests are one finding, which names no requirement", async (t) => {
  const own = {
    requirement: 'notes',
    statement: 'It lists',
    message: 'no',
    line: 1,
    severity: 'wrong-result',
  };
  t.same(codesOf(failing([own], { requirements: [] })), ['breaks-own-test']);
});

t.test('a long timeline keeps its marked step', async (t) => {
  const steps = Array.from({ length: 30 }, (_, index) => ({ number: index + 1, isMarked: index === 14 }));
  t.same(
    abridge(steps, 6).map((step) => step.number ?? -step),
    [1, 2, -11, 14, 15, 16, 17, -13],
  );
  const refused = orphanedCall('a/b');
  t.equal(stepsOf(refused, refused.failures[0]).find(({ isMarked }) => isMarked).number, 8);
});

t.test('a failure is told without the syntax of its fixture', async (t) => {
  const nearest =
    'none of the legal outcomes under then.one_of holds; in the nearest, then.one_of[0].stop does not hold';
  t.equal(
    describeFailure(failure('LOOP-6', { message: nearest, observed: '"completed"' })),
    'The run was reported as a success.',
  );
  t.equal(describeFailure(unmet('LOOP-5', 'then.ran', '[]', '["write"]')), 'A tool ran when it should not.');
  t.notMatch(describeFailure(unmet('LOOP-5', 'steps[1].then.added_later', '1', '2')), /then|hold/);
  t.equal(describeExpected('{"not":"completed"}'), 'anything but "completed"');
});

t.test('a published report keeps its findings, its date and the evidence of one case for each', async (t) => {
  const settings = { selection: [], options: ['--timeout', '45s'] };
  const whole = {
    ...reportOf([cutCall('a/one'), cutCall('a/two'), orphanedCall('a/three')]),
    started_at: '2026-03-04T05:06:07.000Z',
    settings,
  };
  const published = JSON.parse(publishable(whole));
  t.same(problemsWith('Report', published), []);
  t.match(published, { started_at: /^2026-03-04$/, settings });
  t.same(findingsOf(published), findingsOf(whole));
  t.same(
    published.results.map(({ timeline }) => timeline !== undefined),
    [true, false, true],
  );
  t.equal(publishable(published), publishable(whole));
});

t.test('a report of the first release gets findings', async (t) => {
  const released = JSON.parse(readFileSync('.tools/test/stored/samples/0.1.0/report.json', 'utf8'));
  const cases = findingsOf(released).flatMap((finding) => finding.cases);
  t.ok(cases.length > 0);
  t.equal(cases.length, released.summary.failed);
});
