import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import { charts } from 'harness-spec/spec';
import t from 'tap';
import { referenceLaunch } from '#dist/conformance/targets/protocol/launches.js';
import { folderWith } from '../../conformance/test/support.js';

const suite = loadSuite();

await t.test('the reference passes every case that this machine can run', async (t) => {
  // The portable cases and the sweeps take long, so portable.full.test.js and sweeps.full.test.js have them.
  const cases = selectCases(
    suite.filter(({ value }) => value.kind !== 'portable' && !value.tags?.includes('sweep')),
  );
  const { results, runtime } = await runSuite(cases, { launch: referenceLaunch() });
  const isWithheld = ({ status, reason }) =>
    status === 'skipped' && reason.split(':')[0] in runtime.unsupported;
  t.same(
    results.filter((result) => result.status !== 'passed' && !isWithheld(result)),
    [],
  );
});

async function withCharts(alter, filter) {
  const altered = structuredClone(charts);
  alter((name) => altered.find((chart) => chart.name === name));
  const file = join(folderWith(), 'charts.json');
  writeFileSync(file, JSON.stringify({ version: 1, charts: altered }));
  const cases = selectCases(suite, { filter: [filter], wire: ['openai-responses'] });
  return (await runSuite(cases, { launch: referenceLaunch('--charts', file) })).results[0];
}

await t.test('the reference does what its charts say, and nothing else decides', async (t) => {
  const denial = 'approval/denied-call-never-runs';
  t.equal((await withCharts(() => {}, denial)).status, 'passed', 'the charts survive their export');
  const lenient = await withCharts(
    (chart) => chart('approval').guards.allowed.of.splice(1, 1, 'deny'),
    denial,
  );
  t.match(lenient.failures[0], { requirement: 'APPROVAL-2', message: /ran without having been allowed/ });
  const late = await withCharts(
    (chart) => Object.assign(chart('loop').guards.turnCeilingReached, { test: 'exceeds' }),
    'budget/turn-ceiling',
  );
  t.match(late.failures[0], { requirement: 'BUDGET-1' });
});

await t.test('the replay catches a departure that no fixture states', async (t) => {
  const miscounted = await withCharts(
    (chart) => Object.assign(chart('loop').actions.finish.with, { turns: 9 }),
    'core/tool-round',
  );
  t.match(miscounted.failures, [
    { requirement: 'LOOP-18', message: /the charts want the ending .*"turns":2/ },
  ]);
  t.equal(miscounted.failures.length, 1);
});
