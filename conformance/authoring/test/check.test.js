import { createSpec } from 'harness-spec/spec';
import t from 'tap';
import { check } from '#dist/conformance/authoring/check/check.js';
import { traverse } from '#dist/conformance/authoring/state-space/traverse.js';
import { requirements } from '#dist/spec/catalogue.js';
import { loopCharts } from '#dist/spec/loop/charts/index.js';
import { modelCheckInvariants } from '#dist/spec/loop/environments/facts.js';
import { loopEnvironments } from '#dist/spec/loop/environments/index.js';
import { conformance } from '../../test/support.js';

const NEVER = { combine: 'any', of: [] };
const environmentNamed = (name) =>
  loopEnvironments.find((environment) => environment.name === `loop/${name}`);

/** `plant` alters a copy of the charts, which it gets by name. */
function violationsOf(environment, plant, options) {
  const charts = JSON.parse(JSON.stringify(loopCharts));
  plant(Object.fromEntries(charts.map((chart) => [chart.name, chart])));
  return check({
    charts,
    environments: [environmentNamed(environment)],
    requirements,
    accounted: [],
    ...options,
  }).violations;
}

const disable =
  (chart, ...guards) =>
  (charts) => {
    for (const guard of guards) charts[chart].guards[guard] = NEVER;
  };
const report = (total, value) => (charts) => {
  charts.loop.actions.finish.with[total] = value;
};
const callStates = (charts) => charts['tool-call'].config.states;

const PLANTED = {
  'only what the model called runs': [
    'turns',
    (charts) => (charts['tool-call'].actions.runTool.with.call = null),
  ],
  'no call runs twice': ['turns', (charts) => callStates(charts).running.states.tool.entry.push('runTool')],
  'an unfinished call never runs': ['turns', disable('loop', 'callsWereCut', 'textWasCut')],
  'a tool that was not offered never runs': ['gates', disable('tool-call', 'unpublished')],
  'a call with broken arguments never runs': ['gates', disable('tool-call', 'argumentsMalformed')],
  'an oversized call never runs': ['gates', disable('tool-call', 'argumentsOversized')],
  'an invalid call never runs': ['gates', disable('tool-call', 'argumentsInvalid')],
  'with no approver, a risky call never runs': ['gates', disable('tool-call', 'needsApproval')],
  'a risky call runs only once allowed': [
    'gates',
    ({ approval }) => (approval.guards.allowed = { combine: 'all', of: [] }),
  ],
  'a call runs only once its hooks have let it': ['hooks', disable('tool-call', 'hasBeforeHooks')],
  'a call runs only once its scope has allowed it': ['gates', disable('tool-call', 'hasScope')],
  'an ending that a stop hook blocked does not complete the run': [
    'stop-hooks',
    ({ hooks }) => (hooks.actions.reportBlocked = hooks.actions.reportProceeded),
  ],
  'a run does not complete with a message undelivered': ['steering', disable('loop', 'messageWaits')],
  'no request past max_turns': ['turns', disable('loop', 'turnCeilingReached')],
  'no request past max_input_tokens': ['budgets', disable('loop', 'inputCeilingReached')],
  'no request past max_output_tokens': ['budgets', disable('loop', 'outputUnobservable')],
  'no request past max_cost': ['budgets', disable('loop', 'costCeilingReached')],
  'reported input_tokens is the true sum': ['budgets', report('input_tokens', 1)],
  'reported output_tokens is the true sum': ['budgets', report('output_tokens', 1)],
  'reported cost is the true sum': ['budgets', report('cost', 1)],
  'unknown input_tokens stays unknown': ['budgets', report('input_tokens', 0)],
  'unknown cost stays unknown': ['budgets', report('cost', 0)],
  'no effect after the cancel was answered': [
    'hooks',
    (charts) => delete callStates(charts).screening.on.halt,
  ],
  'no effect after the run had ended': [
    'retries',
    ({ loop }) => loop.config.states.stopped.entry.push('startRequest'),
  ],
  'only a whole response completes a run': [
    'turns',
    ({ loop }) => (loop.actions.stopIncomplete = loop.actions.stopCompleted),
  ],
  'each call gets exactly one result': ['turns', ({ loop }) => (loop.actions.skipCalls = { set: {} })],
  'a run ends only once': ['retries', ({ loop }) => loop.config.states.stopped.entry.push('finish')],
};

t.test('the spec as it stands passes its check', async (t) => {
  const { exitCode, stdout } = await conformance(['check', '--json']);
  const { states, transitions, violations } = JSON.parse(stdout);
  t.same(violations, []);
  t.equal(exitCode, 0);
  t.ok(states > 5000 && transitions > 100);
});

t.test('the environments reach three turns, three calls at once and every ceiling', async (t) => {
  const spec = createSpec(loopCharts);
  const systems = ['turns', 'budgets', 'batch'].flatMap((name) =>
    traverse(spec, environmentNamed(name)).visits.map(({ position }) => position.system),
  );
  t.ok(systems.some(({ loop }) => loop.context.turns >= 3));
  t.ok(systems.some((system) => system['loop/batch']?.context.open === 3));
  const stops = new Set(systems.map(({ loop }) => loop.context.stop?.kind));
  const ceilings = ['max-turns', 'max-input-tokens', 'max-output-tokens', 'max-cost', 'deadline'];
  t.same(
    ceilings.filter((stop) => !stops.has(stop)),
    [],
  );
});

t.test('a planted violation of each invariant is caught', async (t) => {
  t.same(
    Object.keys(PLANTED).sort(),
    modelCheckInvariants.map(({ name }) => name).sort(),
    'none is left out',
  );
  for (const [rule, [environment, plant]] of Object.entries(PLANTED))
    t.ok(
      violationsOf(environment, plant, { maxStates: 600 }).some((violation) => violation.rule === rule),
      rule,
    );
});

t.test('a second result for a call is caught too', async (t) => {
  const twice = (charts) => callStates(charts).finished.always.at(-1).actions.push('recordOutput');
  t.match(violationsOf('turns', twice), [{ message: 'call 0 got a second result' }]);
});

t.test('a violation comes with a shortest path to it', async (t) => {
  const [{ path }] = violationsOf('turns', disable('loop', 'turnCeilingReached'));
  t.match(
    path.filter((line) => !line.startsWith(' ')),
    [/^loop begins max_turns=1/, /history.measured/, /model.replied/, /history.measured/],
  );
  t.match(path.at(-1), 'request-model purpose="turn" turn=2');
});

t.test('a state that only a cancel can leave has no way to an ending', async (t) => {
  const stall = ({ request }) => delete request.config.states.waiting.on;
  t.match(violationsOf('retries', stall), [{ rule: 'an ending is always reachable', walk: 'loop/retries' }]);
});

t.test('a cycle that waits for nothing is reported, and not followed', async (t) => {
  const cycle = ({ loop }) =>
    (loop.config.states.running.states.reading.always = [{ id: 'x', target: 'weighing', actions: [] }]);
  t.match(violationsOf('retries', cycle)[0], { rule: 'every step settles' });
});

t.test('an environment that is cut short is no pass', async (t) => {
  t.match(
    violationsOf('turns', () => {}, { maxStates: 10 }),
    [{ rule: 'every environment is explored in full' }],
  );
});

t.test('dead parts and bad citations are caught', async (t) => {
  const charts = JSON.parse(JSON.stringify(loopCharts));
  const request = charts.find(({ name }) => name === 'request');
  const { states } = request.config;
  states.limbo = {};
  states.waiting.on.never = [
    { id: 'request.waiting:never', target: 'limbo', actions: [], meta: { requirements: [] } },
  ];
  states.waiting.on['wait.elapsed'][0].meta.requirements = ['RETRY-999'];
  const { violations } = check({
    charts,
    environments: [environmentNamed('retries')],
    requirements,
    accounted: [request],
  });
  t.same(
    violations.map(({ message }) => message),
    [
      'no environment reaches request.limbo',
      'no environment takes request.waiting:never',
      'request.waiting:wait.elapsed names RETRY-999, which does not exist',
      'request.waiting:never names none',
    ],
  );
});

t.test('a MUST that no written fixture names is caught', async (t) => {
  const fixtures = [{ requirements: [...requirements.keys()].filter((id) => id !== 'LOOP-7') }];
  t.match(check({ charts: [], environments: [], requirements, fixtures }).violations, [
    { requirement: 'LOOP-7' },
  ]);
});

t.test('a mistyped environment gets a remedy', async (t) => {
  t.match(await conformance(['check', '--environment', 'loop/trns']), {
    exitCode: 2,
    stderr: /Did you mean "loop\/turns"/,
  });
});
