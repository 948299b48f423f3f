import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { loadSuite } from 'harness-spec/conformance';
import { capabilities } from 'harness-spec/spec';
import t from 'tap';
import { parse } from 'yaml';
import { explore } from '#dist/conformance/authoring/explore/explore.js';
import { fixtureFor, fixtureText } from '#dist/conformance/authoring/explore/fixture-file.js';
import { loopPlans } from '#dist/conformance/authoring/explore/random-plans.js';
import { scenarioOf } from '#dist/conformance/authoring/explore/scenario.js';
import { verify } from '#dist/conformance/authoring/verify/verify.js';
import { fixtureOf } from '#dist/conformance/engine/load-suite.js';
import { WIRES } from '#dist/conformance/model/wires/index.js';
import { referenceLaunch } from '#dist/conformance/targets/protocol/launches.js';
import { conformance } from '../../../test/support.js';

t.setTimeout(180_000);
const relay = new URL('relay.js', import.meta.url).pathname;

t.test('every scenario is a valid fixture that needs only what the runtime declares', async (t) => {
  const used = new Set();
  const declarations = fc.sample(fc.subarray([...capabilities.keys()]), { seed: 1, numRuns: 12 });
  for (const declared of [[], [...capabilities.keys()], ...declarations]) {
    const declares = (id) => id === 'core' || declared.includes(id);
    const undeclared = fc.sample(loopPlans(declares, WIRES), { seed: 2, numRuns: 60 }).flatMap((scenario) => {
      const fixture = fixtureFor(scenarioOf(scenario, declares), 'LOOP-2');
      fixtureOf({ file: 'scenario', value: fixture, lineOf: () => 1 });
      for (const id of fixture.needs ?? []) used.add(id);
      return (fixture.needs ?? []).filter((id) => !declares(id));
    });
    t.same(undeclared, []);
  }
  t.ok(used.size >= 20, `${used.size} capabilities are used`);
});

t.test("a fixture's file reads back as the fixture, whatever the runtime said", async (t) => {
  const declares = () => true;
  for (const scenario of fc.sample(loopPlans(declares, WIRES), { seed: 3, numRuns: 10 })) {
    const fixture = fixtureFor(scenarioOf(scenario, declares), 'HOOK-3');
    t.same(parse(fixtureText(fixture, ['one\nid: two\r\u001b[0m'])), fixture);
  }
});

t.test(
  'the reference breaks nothing in 150 seeded scenarios, and verify allows all that it reported',
  async (t) => {
    const file = join(t.testdir(), 'stdout.jsonl');
    const launch = { ...referenceLaunch(), args: [relay, 'record', file] };
    const { discovery, scenarios: played, transitions } = await explore({ launch, seed: 1, scenarios: 150 });
    t.equal(discovery, undefined);
    t.equal(played, 150);
    t.ok(transitions.size >= 80, `${transitions.size} transitions were taken`);
    const { runs } = verify(readFileSync(file, 'utf8'), file);
    t.ok(runs.length >= 150);
    t.same(
      runs.filter(({ status }) => status !== 'allowed'),
      [],
    );
  },
);

t.test(
  'a planted fault is found, shrunk to one call, and written as a file that run reproduces',
  async (t) => {
    const out = t.testdir();
    const runtime = `node "${relay}" lenient`;
    const flags = ['--runtime', runtime, '--seed', '1', '--ignore', 'loop-18', '--out', out, '--json'];
    const { stdout, exitCode } = await conformance(['explore', ...flags]);
    const { fault } = JSON.parse(stdout);
    t.equal(exitCode, 1);
    t.match(fault, { requirement: 'APPROVAL-2', reproduced: true, reference_passes: true });
    const [{ value }] = loadSuite([out]);
    t.same(Object.keys(value.given), ['tools', 'approver']);
    t.match(JSON.stringify(value.given.approver), /^{"deploy":\[("deny"|{"deny":"Not now."})]}$/);
    t.same(value.model[0], { call: { deploy: { n: 1 } }, optional: true });
    t.strictSame(
      [value.model.length, value.capability, value.needs, value.next],
      [2, 'approval.ask', undefined, undefined],
    );
  },
);

t.test('a runtime that does not start, or an unknown requirement, is an error and no pass', async (t) => {
  t.match(await conformance(['explore', '--runtime', 'node -e 0']), { exitCode: 2, stderr: /did not start/ });
  t.match(await conformance(['explore', '--ignore', 'LOOP-900']), { exitCode: 2, stderr: /no requirement/ });
});
