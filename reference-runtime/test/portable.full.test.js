import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { referenceLaunch } from '#dist/conformance/targets/protocol/launches.js';

t.setTimeout(600_000);

await t.test('the reference passes every portable case that it declares, and skips none', async (t) => {
  const cases = selectCases(loadSuite(['fixtures/portable']));
  const { results, runtime } = await runSuite(cases, { launch: referenceLaunch(), timeoutMs: 60_000 });
  const isDeclined = ({ status, reason }) =>
    status === 'skipped' && reason.split(':')[0] in runtime.unsupported;
  t.same(
    results.filter((result) => result.status !== 'passed' && !isDeclined(result)),
    [],
  );
});
