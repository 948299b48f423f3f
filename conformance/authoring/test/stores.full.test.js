// generate, explore and verify on packs and rule repair: each accepts the reference, and catches a planted fault.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { charts } from 'harness-spec/spec';
import t from 'tap';
import { explore } from '#dist/conformance/authoring/explore/explore.js';
import { verifyStoreLog } from '#dist/conformance/authoring/verify/store-logs.js';
import { loadSuite } from '#dist/conformance/engine/load-suite.js';
import { runSuite } from '#dist/conformance/engine/run-suite.js';
import { selectCases } from '#dist/conformance/engine/select.js';
import { referenceLaunch } from '#dist/conformance/targets/protocol/launches.js';
import { folderWith } from '../../test/support.js';

t.setTimeout(900_000);

const generated = loadSuite().filter(
  ({ value }) => value.id.startsWith('generated/') && ['pack', 'rule'].includes(value.kind),
);

/** The reference on charts with these guards replaced. The logs that it writes are kept in `logs`. */
function reference(guards = {}) {
  const logs = folderWith();
  const file = join(folderWith(), 'charts.json');
  const altered = charts.map((chart) => ({ ...chart, guards: { ...chart.guards, ...guards[chart.name] } }));
  writeFileSync(file, JSON.stringify({ version: 1, charts: altered }));
  const relay = new URL('keep-logs.js', import.meta.url).pathname;
  return { logs, launch: { ...referenceLaunch(), args: [relay, logs, '--charts', file] } };
}

function verdictsIn(logs) {
  return readdirSync(logs).flatMap(
    (name) => verifyStoreLog(readFileSync(join(logs, name), 'utf8'), name) ?? [],
  );
}

const always = (holds) => ({ test: 'isTrue', of: [holds] });

t.test('the reference passes the generated fixtures, and verify allows all that it wrote', async (t) => {
  const { launch, logs } = reference();
  const { summary } = await runSuite(selectCases(generated), { launch, timeoutMs: 120_000 });
  t.strictSame(summary, { passed: generated.length, failed: 0, skipped: 0, errored: 0 });
  const verdicts = verdictsIn(logs);
  t.strictSame([...new Set(verdicts.map(({ log }) => log))].sort(), ['pack-audit', 'rule-journal', 'rules']);
  t.strictSame(
    verdicts.flatMap(({ faults }) => faults),
    [],
  );
});

for (const { chapter, kind, fault, guards, requirement, found } of [
  {
    chapter: 'packs',
    kind: 'pack',
    fault: 'a disabled pack runs',
    guards: { invocation: { disabled: always(false) } },
    requirement: /PACK-(7|14)/,
    found: /where the charts allow .*disabled/,
  },
  {
    chapter: 'rule-repair',
    kind: 'rule',
    fault: 'any replay promotes',
    guards: { rule: { mendedAFailure: always(true) } },
    requirement: /VERDICT-1|RULE-7/,
    found: /becomes active/,
  },
]) {
  t.test(`explore finds nothing wrong with the reference in ${chapter}`, async (t) => {
    const { launch, logs } = reference();
    const { discovery, transitions } = await explore({
      launch,
      chapter,
      seed: 1,
      scenarios: 40,
      jobs: 4,
      timeoutMs: 120_000,
    });
    t.equal(discovery, undefined);
    t.ok(transitions.size >= 20, `${transitions.size} transitions were taken`);
    // A pack that is disabled while a person is asked leaves a record that is only undecided.
    t.strictSame(
      verdictsIn(logs).flatMap(({ faults }) => faults.filter(({ status }) => status === 'forbidden')),
      [],
    );
  });

  t.test(`when ${fault}, a generated fixture fails, verify objects and explore finds it`, async (t) => {
    const { launch, logs } = reference(guards);
    const own = generated.filter(({ value }) => value.id.startsWith(`generated/${Object.keys(guards)[0]}-`));
    const { results } = await runSuite(selectCases(own), { launch, timeoutMs: 120_000 });
    t.ok(results.some(({ status }) => status === 'failed'));
    t.match(
      verdictsIn(logs).flatMap(({ faults }) => faults),
      [{ message: found }],
    );
    const { discovery } = await explore({
      launch,
      chapter,
      seed: 1,
      scenarios: 200,
      jobs: 4,
      timeoutMs: 120_000,
    });
    t.match(discovery, { requirement, fixture: { kind } });
  });
}
