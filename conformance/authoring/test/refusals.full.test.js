import { readFileSync } from 'node:fs';
import { charts as ownCharts } from 'harness-spec/spec';
import t from 'tap';
import { check } from '#dist/conformance/authoring/check/check.js';
import { sourcePlaceOf } from '#dist/conformance/authoring/check/source-place.js';
import { outline } from '#dist/conformance/authoring/state-space/outline.js';
import { requirements } from '#dist/spec/catalogue.js';
import { environments } from '#dist/spec/environments.js';
import { transitionsOf } from '#dist/spec/kit/define.js';

const transitionIn = (charts, wanted) =>
  charts.flatMap(({ config }) => transitionsOf(config)).find(({ id }) => id === wanted);

function violationsOf(environment, plant) {
  const charts = JSON.parse(JSON.stringify(ownCharts));
  plant(charts);
  const chosen = environments.filter(({ name }) => name === environment);
  const maxStates = environment === 'invocation' ? 5000 : 400;
  return check({ charts, environments: chosen, requirements, accounted: [], maxStates }).violations;
}

const RUNS = ['executing', 'mintBinding', 'runAdapter'];

/** Each refusal, the environment that reaches it, the requirement that it keeps, and where a yes would have led. */
const REFUSALS = [
  ['tool-call.scoping:scope.checked', 'loop/gates', 'SCOPE-1', 'admitted'],
  ['tool-call.approving:approval.refused', 'loop/hooks', 'APPROVAL-2', 'cleared'],
  ['approval.required:always', 'loop/gates', 'APPROVAL-1', 'granted'],
  ['approval.asking:approval.answered', 'loop/hooks', 'APPROVAL-2', 'granted'],
  ['approval.asking:approval.failed', 'loop/hooks', 'APPROVAL-2', 'granted'],
  ['approval.deferred:approval.answered', 'loop/hooks', 'APPROVAL-2', 'granted'],
  ['loop.running.suspended:resume[setupChanged]', 'loop/hooks', 'APPROVAL-2', 'calling', 'relayDecision'],
  ['tool-call.screening:hooks.blocked', 'loop/hooks', 'HOOK-3', 'running'],
  ['tool-call.screening:hooks.failed', 'loop/hooks', 'HOOK-3', 'running'],
  ['hooks.calling:hook.answered[blocks]', 'loop/hooks', 'HOOK-3', 'advancing'],
  ['loop.running.consulting:hooks.blocked', 'loop/stop-hooks', 'HOOK-8', '#closing', 'stopCompleted'],
  ['invocation.resolving:resolved[grantMissing]', 'invocation', 'EXEC-4', ...RUNS],
  ['invocation.resolving:resolved[audienceTooWide]', 'invocation', 'EXEC-5', ...RUNS],
  [
    'invocation.confirming:approval.refused[nobodyToAsk]',
    'invocation',
    'EXEC-6',
    'resolving',
    'noteConfirmed',
  ],
  ['invocation.confirming:approval.refused', 'invocation', 'EXEC-6', 'resolving', 'noteConfirmed'],
];

t.test('a refusal that goes where a yes would is a violation', async (t) => {
  for (const [id, environment, requirement, target, ...actions] of REFUSALS) {
    const violations = violationsOf(environment, (charts) =>
      Object.assign(transitionIn(charts, id), { target, actions }),
    );
    const { at_fault } = violations.find((each) => each.requirement === requirement);
    const cites = transitionIn(ownCharts, id).meta.requirements.includes(requirement);
    const named = (cites ? [at_fault] : at_fault.last_step).map(({ transition }) => transition);
    t.ok(named.includes(id), id);
  }
});

t.test('a guard that never holds is blamed, though its transition was not taken', async (t) => {
  const [{ at_fault }] = violationsOf('loop/turns', ([loop]) => {
    loop.guards.turnCeilingReached = { combine: 'any', of: [] };
  });
  t.match(at_fault, {
    transition: 'loop.running.ready:always[turnCeilingReached]',
    because: 'passed-over',
    file: 'spec/loop/charts/loop.ts',
  });
});

t.test(
  'every transition is found at a line of its own, where its guard, target and citations stand',
  async (t) => {
    const exits = ownCharts.flatMap(outline).flatMap(({ exits }) => exits);
    const places = exits.map(({ id }) => sourcePlaceOf(ownCharts, id));
    const misplaced = exits.filter(({ guard, target, meta }, index) => {
      const { file, line } = places[index];
      const [written] = readFileSync(file, 'utf8')
        .split('\n')
        .slice(line - 1)
        .join('\n')
        .split('}');
      return ![guard, target, ...meta.requirements].every((word) => !word || written.includes(`'${word}'`));
    });
    t.same(misplaced, []);
    t.equal(new Set(places.map(({ file, line }) => `${file}:${line}`)).size, exits.length);
  },
);
