import { loadSuite, resolveRuntime, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { explore } from '#dist/conformance/authoring/explore/explore.js';
import { fixtureText } from '#dist/conformance/authoring/explore/fixture-file.js';
import { keptLists } from '../../../test/faults/fault.js';
import { testRuntime } from '../../../test/support.js';

t.setTimeout(900_000);

t.test('the reference breaks nothing in 500 scenarios', async (t) => {
  const { discovery, scenarios } = await explore({ launch: await resolveRuntime(), seed: 2, scenarios: 500 });
  t.equal(discovery, undefined);
  t.equal(scenarios, 500);
});

t.test('a fault of a value, and one of a length, are shrunk to what matters', async (t) => {
  const find = async (fault) => {
    const launch = testRuntime(
      'small-loop',
      fault,
      keptLists().find((list) => list.endsWith('first.js')),
      'wire.openai-chat',
    );
    return (await explore({ launch, seed: 1, scenarios: 200 })).discovery;
  };
  const trimmed = await find('trims-arguments');
  t.equal(trimmed.requirement, 'LOOP-3');
  t.match(Object.values(trimmed.fixture.model[0].call)[0].text, /^\s+$/);
  const late = await find('drops-tools-from-third-request');
  t.strictSame([late.requirement, late.fixture.model.length], ['VALUE-2', 3]);
});

t.test('a fault of the AI SDK is found unaided, and shrunk to a few steps that only it fails', async (t) => {
  const launch = await resolveRuntime('ai-sdk');
  const { discovery } = await explore({ launch, seed: 1, scenarios: 200 });
  const { model, next = [] } = discovery.fixture;
  const steps = [model, ...next.map((run) => run.model)].flatMap((turns) => turns.slice(0, -1));
  t.ok(steps.length <= 2, `${discovery.requirement} takes ${steps.length} scripted replies`);
  const cases = selectCases(
    loadSuite([t.testdir({ 'found.yaml': fixtureText(discovery.fixture, ['Found.']) })]),
  );
  const [theirs] = (await runSuite(cases, { launch })).results;
  t.ok(theirs.failures.some(({ requirement }) => requirement === discovery.requirement));
  t.equal((await runSuite(cases, { launch: await resolveRuntime() })).summary.passed, 1);
});
