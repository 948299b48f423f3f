import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { testRuntime } from './support.js';

const suite = loadSuite().filter(({ value }) => !value.tags?.includes('sweep'));

for (const stop of ['completed', 'refused', 'failed', 'cancelled']) {
  await t.test(`a runtime that does nothing and answers ${stop} passes no case`, async (t) => {
    const cases = selectCases(suite).filter(
      ({ wire }) => wire === undefined || wire === 'anthropic-messages',
    );
    const { results, summary } = await runSuite(cases, { launch: testRuntime('unruly', `idles-${stop}`) });
    t.same(
      results.filter(({ status }) => status === 'passed').map(({ id }) => id),
      [],
    );
    t.equal(summary.skipped, 0);
  });
}
