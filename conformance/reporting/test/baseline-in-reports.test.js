import { join } from 'node:path';
import t from 'tap';
import { updateBaseline } from '#dist/conformance/reporting/baseline/apply-baseline.js';
import { againstBaseline } from '#dist/conformance/reporting/baseline/gate.js';
import { reporters } from '#dist/conformance/reporting/reporters/index.js';
import { baselineWith, cutCall, orphanedCall, reportOf, result } from './sample-report.js';

const baseline = baselineWith({
  failures: ['LOOP-3', 'LOOP-5'].map((requirement) => ({
    id: 'a/old',
    wire: 'openai-chat',
    requirement,
    severity: 'unwanted-effect',
  })),
});

for (const form of ['pretty', 'markdown', 'html']) {
  const render = (...results) => reporters[form](againstBaseline(reportOf(results), baseline), false);

  t.test(
    `${form} says that a fixed bug fails the run, and warns if an update would hide a new one`,
    async (t) => {
      const fixed = await render(result('a/old', 'passed'));
      t.match(fixed, 'The run fails because the baseline lists a failure that no longer occurs.');
      t.notMatch(fixed, 'would also record');
      const swapped = await render(result('a/old', 'passed'), cutCall('a/new'));
      t.match(swapped, 'The run also fails because');
      t.match(swapped, /would also record new failures as known.*ran.+cut.+call/);
      t.notMatch(await render(cutCall('a/old')), /The run (also )?fails/);
    },
  );

  t.test(`${form} counts new bugs apart from new failed cases`, async (t) => {
    t.match(
      await render(cutCall('a/old'), cutCall('a/spread'), orphanedCall('a/one'), orphanedCall('a/two')),
      'Against the baseline: 1 new bug. Failed cases: 3 new, 1 known.',
    );
  });
}

t.test('an update names the findings that it newly records, and no others', async (t) => {
  const file = join(t.testdir(), 'b.yaml');
  const report = reportOf([cutCall('core/cut-inside-a-string')]);
  t.match(await updateBaseline(file, report), /\nNow recorded as known: .* \(ran-cut-call, 1 case\)$/);
  t.notMatch(await updateBaseline(file, report), 'Now recorded');
});

t.test('Markdown counts chart transitions only for a runtime that declares spec.loop', async (t) => {
  const tally = { covered: ['a'], missed: ['b'] };
  const render = (supported) =>
    reporters.markdown({
      ...reportOf([result('a/b', 'passed')], { supported }),
      coverage: { transitions: tally, requirements: tally },
    });
  t.match(await render(['spec.loop']), 'Covered 1 of 2 chart transitions and 1 of 2 requirements.');
  t.match(await render([]), 'Covered 1 of 2 requirements.');
});
