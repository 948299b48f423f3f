// Loops that differ from the reference only in ways that harm nobody. None may fail what it declares.
import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { testRuntime } from './support.js';

t.setTimeout(900_000);

const LOOPS = [
  ['own-ids', 'other-words', 'cuts-long-results', 'asks-first'],
  ['json-results', 'together', 'jitter', 'streams', 'decodes-arguments'],
  ['tagged-results', 'reversed', 'own-instructions', 'fails-on-bad-json', 'counts-from-the-resumption'],
];
const cases = selectCases(loadSuite(), { wire: ['openai-chat'] });

for (const differences of LOOPS) {
  await t.test(`a loop with ${differences.join(', ')} fails no case`, async (t) => {
    const { results, summary } = await runSuite(cases, {
      launch: testRuntime('harmless-loop', ...differences),
    });
    const complaints = results.flatMap(({ id, status, reason, failures }) =>
      status === 'errored'
        ? `${id}: ${reason}`
        : failures.map(
            ({ requirement, severity, message, observed = '' }) =>
              `${id}: ${requirement} (${severity}) ${message} ${observed}`,
          ),
    );
    t.strictSame(complaints, []);
    t.ok(summary.passed > 90, `${summary.passed} cases passed`);
  });
}
