import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { playedResult } from '#dist/conformance/engine/case-result.js';
import { tallyOf } from '#dist/conformance/reporting/parity/case-evidence.js';
import { kindOfCase, kindOfFailure } from '#dist/conformance/reporting/results/summary.js';
import { failure, reportOf, result } from '../../reporting/test/sample-report.js';
import { testRuntime } from '../../test/support.js';

const suite = loadSuite();
const casesOf = (id) => selectCases(suite, { filter: [id], wire: ['openai-chat'] });
const kindFor = (id, finding) =>
  kindOfCase(
    playedResult(casesOf(id)[0], { findings: [finding], transitions: [], timeline: [], durationMs: 1 }),
  );

for (const [fault, id] of [
  ['runs-after-cancel', 'cancel/during-approval'],
  ['never-asks', 'APPROVAL-2'],
])
  await t.test(
    `a loop that ${fault} has an unwanted effect, though it could decline the capability`,
    async (t) => {
      const { results } = await runSuite(casesOf(id), { launch: testRuntime('small-loop', fault) });
      t.ok(results.some((result) => result.status === 'failed' && kindOfCase(result) === 'core'));
    },
  );

t.test('another stop or wording in the same cases is policy', async (t) => {
  t.equal(kindFor('cancel/during-approval', { requirement: 'CANCEL-1', message: 'then.stop' }), 'policy');
});

t.test('a hang is core only in a core case, and a refused request always is', async (t) => {
  t.equal(kindFor('retry/silent-stream', { requirement: 'LOOP-9', message: 'hung' }), 'policy');
  t.equal(kindFor('core/plain-answer', { requirement: 'LOOP-9', message: 'hung' }), 'core');
  t.equal(kindFor('retry/silent-stream', { requirement: 'WIRE-1', message: 'refused' }), 'core');
});

t.test('a failure that was saved without a kind goes by its capability', async (t) => {
  t.equal(kindOfFailure({ requirement: 'LOOP-9', capability: 'core' }), 'core');
  t.equal(kindOfFailure({ requirement: 'CANCEL-1' }), 'policy');
});

t.test("a hang that is policy does not count against the matrix's core row", async (t) => {
  const against = (kind) => {
    const hung = result('a/hangs', ['LOOP-9'], { failures: [failure('LOOP-9', { kind })] });
    return tallyOf(reportOf([result('core/a', 'passed', { capability: 'core' }), hung]), 'core').unmet.length;
  };
  t.same([against('policy'), against('core')], [0, 1]);
});

t.test('a failure states its harm, which a check may raise above that of its requirement', async (t) => {
  const severities = (...findings) =>
    playedResult(casesOf('cancel/during-approval')[0], {
      findings,
      transitions: [],
      timeline: [],
      durationMs: 1,
    }).failures.map(({ severity, kind }) => `${severity} ${kind}`);
  t.same(severities({ requirement: 'WIRE-1', message: '' }, { requirement: 'CANCEL-1', message: '' }), [
    'wedged-conversation core',
    'policy policy',
  ]);
  t.same(severities({ requirement: 'CANCEL-1', message: '', severity: 'unwanted-effect' }), [
    'unwanted-effect core',
  ]);
});
