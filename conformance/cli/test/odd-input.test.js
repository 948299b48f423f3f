import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { eventShapes } from '#dist/conformance/chapters/kit/event-shape.js';
import { fixtureIn } from '#dist/conformance/engine/load-suite.js';
import { conforms } from '#dist/schemas/load/validate.js';
import { folderWith, testRuntime } from '../../test/support.js';

const fixture = (prompt) => `
id: odd/${prompt}
title: A turn
capability: core
requirements: [LOOP-1]
wires: [openai-chat]
prompt: ${prompt}
model: [{ expect: { history: [{ kind: user }] }, say: Hello. }]
then: { stop: completed }
`;
const prompts = ['deep-arguments', 'deep-body', 'own-events'];
const folder = folderWith(Object.fromEntries(prompts.map((prompt) => [`${prompt}.yaml`, fixture(prompt)])));

await t.test(
  'what a runtime sends cannot overflow the judge, and its own events are passed over',
  async (t) => {
    const { results } = await runSuite(selectCases(loadSuite([folder])), { launch: testRuntime('oddities') });
    t.match(results, [
      { status: 'failed', failures: [{ requirement: 'LOOP-1', message: /history/ }] },
      { status: 'failed', failures: [{ requirement: 'WIRE-7', message: /nests over 1000 deep/ }] },
      { status: 'passed' },
    ]);
  },
);

await t.test('each kind of event is held to the shape that has that kind', async (t) => {
  t.equal(eventShapes.get('tool-arguments-delta'), 'ToolArgumentsDeltaEvent');
  t.ok(conforms(eventShapes.get('turn-started'), { kind: 'turn-started', turn: 1 }));
  t.equal(eventShapes.get('nested'), 'NestedEvent');
});

await t.test('a fixture that the build checked is what checking it now gives', async (t) => {
  const seen = ({ value, driver, lineOf }) => [value, driver.kind, lineOf(['requirements'])];
  const differing = loadSuite().filter(
    (built) => !isDeepStrictEqual(seen(built), seen(fixtureIn(built.file))),
  );
  t.same(
    differing.map(({ file }) => file),
    [],
  );
});

await t.test('one that was edited since the build is read anew', async (t) => {
  const [one, other] = loadSuite(['fixtures/core']);
  const stale = { text: readFileSync(other.file, 'utf8'), kind: 'loop', value: other.value };
  t.equal(fixtureIn(one.file, stale).value.id, one.value.id);
});
