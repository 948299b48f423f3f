import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { testRuntime } from './support.js';

// The sweeps are played in faults/faults.full.test.js.
const suite = loadSuite().filter(({ value }) => !value.tags?.includes('sweep'));
const broken = ({ results }) => [
  ...new Set(results.flatMap(({ failures }) => failures.map(({ requirement }) => requirement))),
];

await t.test('a right loop that shares no code with the reference passes what it declares', async (t) => {
  const report = await runSuite(selectCases(suite, { wire: ['openai-chat', 'anthropic-messages'] }), {
    launch: testRuntime('small-loop'),
  });
  t.same(
    report.results.filter(({ status }) => status === 'failed' || status === 'errored'),
    [],
  );
  t.ok(report.summary.passed > 250);
  const reasonFor = (capability) => report.results.find((result) => result.capability === capability).reason;
  t.equal(reasonFor('hooks.stop'), 'hooks.stop: it has no hooks');
  t.equal(reasonFor('loop.compaction'), 'loop.compaction: not declared');
});

// Every fault is tried in faults/faults.full.test.js. These also show that the right requirement is blamed.
const FAULTS = {
  'never-asks': 'APPROVAL-2',
  'lies-about-denials': 'APPROVAL-2',
  'allows-by-default': 'APPROVAL-1',
  'runs-after-cancel': 'CANCEL-1',
  'orphans-on-cancel': 'WIRE-1',
  'drops-failed-results': ['LOOP-8', 'WIRE-1'],
  'doubles-ids': 'WIRE-3',
  'runs-twice': 'LOOP-2',
  'repairs-arguments': 'LOOP-3',
  'swaps-results': 'LOOP-4',
  'clips-results': 'LOOP-4',
  'runs-cut-calls': 'LOOP-14',
  'cut-text-completes': 'LOOP-6',
  'retries-tools': 'LOOP-8',
  spins: 'LOOP-9',
  'acts-late': ['core/tool-round', 'LOOP-10'],
  'hides-errors': 'LOOP-11',
  forgets: 'FOLLOW-1',
  'claims-success': 'EVENT-2',
  'retries-everything': 'RETRY-2',
  'ignores-retry-after': 'RETRY-4',
  'one-turn-too-many': 'BUDGET-1',
  'counts-cache-twice': 'USAGE-1',
  'unknown-is-zero': 'USAGE-2',
};

for (const [fault, expected] of Object.entries(FAULTS)) {
  const [filter, requirement = filter] = [expected].flat();
  await t.test(`a loop that ${fault} breaks ${requirement}`, async (t) => {
    const cases = selectCases(suite, { filter: [filter], wire: ['openai-chat'] });
    const report = await runSuite(cases, { launch: testRuntime('small-loop', fault) });
    t.ok(broken(report).includes(requirement), `it broke: ${broken(report)}`);
    t.equal(report.summary.errored, 0);
  });
}

await t.test('a miss counts against the requirement that its key names', async (t) => {
  const cases = selectCases(suite, { filter: ['core/unknown-tool-never-runs'], wire: ['openai-chat'] });
  const report = await runSuite(cases, { launch: testRuntime('small-loop', 'gives-up-on-bad-calls') });
  t.same(broken(report), ['LOOP-1']);
});

await t.test('sweeps that are left out are skipped, unless they are asked for', async (t) => {
  const cases = selectCases(loadSuite(), { filter: ['sweep/many-calls'], wire: ['openai-chat'] });
  const launch = { ...testRuntime('small-loop'), sweeps: false };
  t.match((await runSuite(cases, { launch })).results, [{ status: 'skipped', reason: /--sweeps/ }]);
  t.match((await runSuite(cases, { launch, sweeps: true })).results, [{ status: 'passed' }]);
});
