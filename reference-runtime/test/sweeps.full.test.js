import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { referenceLaunch } from '#dist/conformance/targets/protocol/launches.js';

t.setTimeout(900_000);

t.test('the reference passes every sweep, on every wire', async (t) => {
  const cases = selectCases(loadSuite().filter(({ value }) => value.tags?.includes('sweep')));
  const { results } = await runSuite(cases, { launch: referenceLaunch() });
  t.not(results.length, 0);
  t.same(
    results.filter(({ status }) => status !== 'passed'),
    [],
  );
});
