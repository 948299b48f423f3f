import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { charts } from 'harness-spec/spec';
import t from 'tap';
import { createMachine, initialTransition, transition } from 'xstate';
import { compile } from '#dist/spec/kit/compile.js';
import { actions, guards } from '#dist/spec/kit/define.js';

const eventTypesOf = ({ on = {}, states = {} }) => [
  ...Object.keys(on),
  ...Object.values(states).flatMap(eventTypesOf),
];
const eventFieldsOf = (chart) =>
  [...JSON.stringify(chart).matchAll(/\{"event":"(\w+)"\}/g)].map(([, name]) => name);
const VALUE = fc.constantFrom(null, true, false, 0, 1, 500, 'allow', 'complete', 'low');

/** A function of the spec may throw on a random value. Both ways must then fail. */
function attempt(move) {
  try {
    const moved = move();
    return moved[0]?.status === 'error' ? undefined : moved;
  } catch {
    return undefined;
  }
}

t.test('XState is pinned, since its actor scope is private', async (t) => {
  t.match(JSON.parse(readFileSync('package.json', 'utf8')).dependencies.xstate, /^\d+\.\d+\.\d+$/);
});

for (const chart of charts) {
  t.test(`the ${chart.name} chart moves as it does through XState's public transition()`, async (t) => {
    let compared = 0;
    const machine = createMachine(chart.config, {
      guards: guards(chart.guards),
      actions: actions(chart.actions),
    });
    const compiled = compile(chart);
    const fields = Object.fromEntries(eventFieldsOf(chart).map((name) => [name, VALUE]));
    const event = fc.record({
      ...fields,
      type: fc.constantFrom('unheard-of', ...eventTypesOf(chart.config)),
    });
    const agrees = (ours, [snapshot, taken]) => {
      compared++;
      const theirs = taken.flatMap(({ type }) => chart.actions[type] ?? []);
      return (
        JSON.stringify([
          ours.state.value,
          ours.state.context,
          ours.done,
          ours.actions.map(({ action }) => action),
        ]) === JSON.stringify([snapshot.value, snapshot.context, snapshot.status === 'done', theirs])
      );
    };
    const property = fc.property(fc.array(event, { maxLength: 8 }), (events) => {
      let ours = attempt(() => compiled.begin({}));
      let theirs = attempt(() => initialTransition(machine));
      if (!ours || !theirs) return ours === theirs;
      for (const next of events) {
        if (!agrees(ours, theirs)) return false;
        if (ours.done) return true;
        const [{ state }, [snapshot]] = [ours, theirs];
        ours = attempt(() => compiled.advance(state, next));
        theirs = attempt(() => transition(machine, snapshot, next));
        if (!ours || !theirs) return ours === theirs;
      }
      return agrees(ours, theirs);
    });
    t.equal(fc.check(property, { seed: 1, numRuns: 15 }).counterexample, null);
    t.ok(compared >= 15, `errors cut the comparisons short at ${compared}`);
  });
}
