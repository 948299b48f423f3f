import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { testRuntime } from '../support.js';
import { faultsIn, keptLists } from './fault.js';
import { mistakesIn, searchForFailures } from './search.js';

t.setTimeout(1_800_000);
const faults = (await Promise.all(keptLists().map(faultsIn))).flat();

await t.test('without a fault, the loop passes every case that it declares', async (t) => {
  const { results, summary } = await runSuite(selectCases(loadSuite()), {
    launch: testRuntime('small-loop'),
  });
  t.same(
    results.filter(({ status }) => status === 'failed' || status === 'errored'),
    [],
  );
  t.ok(summary.passed > 400);
});

await t.test('a runtime that does nothing passes no sweep', async (t) => {
  const cases = selectCases(loadSuite(), { filter: ['sweep'], wire: ['openai-responses'] });
  for (const stop of ['completed', 'failed']) {
    const { summary } = await runSuite(cases, { launch: testRuntime('unruly', `idles-${stop}`) });
    t.match(summary, { passed: 0, skipped: 0 });
  }
});

await t.test('every fault fails a case, under the least declaration that makes it a fault', async (t) => {
  t.same(mistakesIn(faults), []);
  t.ok(faults.length >= 100);
  for await (const { fault, failed, runs } of searchForFailures(faults))
    t.ok(runs && failed, `${fault.name} fails ${failed?.id ?? 'no case'}`);
});
