// Is the spec sound? Explores the charts, then looks for what no environment, requirement or fixture accounts for.
import type { Chart, FixtureHeader, ReplayedStep, StateNode } from '../../../schemas/generated/index.js';
import { transitionsOf } from '../../../spec/kit/define.js';
import type { Environment } from '../../../spec/kit/environment.js';
import type { Requirement } from '../../../spec/kit/requirement.js';
import { createSpec } from '../../../spec/kit/step.js';
import { signals } from '../../../spec/signals.js';
import { describePath, movesOf, stepsOf } from '../state-space/path.js';
import { statesEntered, statesOf } from '../state-space/states.js';
import { traverse } from '../state-space/traverse.js';
import { type Blame, blame } from './blame.js';
import { chartFaults, sentFaults } from './signals.js';

export interface Violation {
  readonly rule: string;
  readonly message: string;
  readonly requirement?: string;
  /** The environment's name. */
  readonly walk?: string;
  /** A shortest one. */
  readonly path?: readonly string[];
  /** The same path, for `conformance studio`. */
  readonly steps?: readonly ReplayedStep[];
  readonly at_fault?: Blame;
}

export interface CheckReport {
  readonly version: 1;
  readonly states: number;
  /** How many of the charts' transitions the environments took. */
  readonly transitions: number;
  /** One for each environment. */
  readonly walks: readonly {
    name: string;
    bounds: string;
    states: number;
    steps: number;
    complete: boolean;
  }[];
  readonly violations: readonly Violation[];
}

export interface CheckSubject {
  readonly charts: readonly Chart[];
  readonly environments: readonly Environment[];
  readonly requirements: ReadonlyMap<string, Requirement>;
  /** The written fixtures. Without them, nothing is said of which requirements have one. */
  readonly fixtures?: readonly Pick<FixtureHeader, 'requirements'>[];
  /** The charts in which everything must be reached. By default, all. */
  readonly accounted?: readonly Chart[];
  /** How each worked example fails, of those that do. */
  readonly failedExamples?: readonly string[];
  readonly maxStates?: number;
}

function deadParts(chart: Chart, taken: ReadonlySet<string>): Violation[] {
  const entered = statesEntered(chart, taken);
  return [
    ...statesOf(chart)
      .filter(({ path }) => !entered.has(path))
      .map(({ path }) => ({ rule: 'no dead state', message: `no environment reaches ${path}` })),
    ...transitionsOf(chart.config)
      .filter(({ id }) => !taken.has(id))
      .map(({ id }) => ({ rule: 'no dead transition', message: `no environment takes ${id}` })),
  ];
}

function badCitations(config: StateNode, requirements: CheckSubject['requirements']): Violation[] {
  const rule = 'every transition names a real requirement';
  return transitionsOf(config).flatMap(({ id, meta }) =>
    meta.requirements.length === 0
      ? [{ rule, message: `${id} names none` }]
      : meta.requirements
          .filter((cited) => !requirements.has(cited))
          .map((cited) => ({ rule, message: `${id} names ${cited}, which does not exist` })),
  );
}

function withoutFixture({ requirements, fixtures }: CheckSubject): Violation[] {
  if (!fixtures) return [];
  const cited = new Set(fixtures.flatMap((fixture) => fixture.requirements));
  return [...requirements.values()]
    .filter(({ id, level }) => level === 'MUST' && !cited.has(id))
    .map(({ id }) => ({
      rule: 'every MUST has a written fixture',
      requirement: id,
      message: `no written fixture names ${id}`,
    }));
}

/** The same environment, which adds to `faults` when it sends an event that is not as declared. */
function reportingUndeclaredEvents(environment: Environment, faults: Set<string>): Environment {
  const declared = signals.find(({ charts }) => charts[0] === environment.chart);
  return {
    ...environment,
    remember(memory, traceEntry) {
      if (declared && traceEntry.kind === 'event')
        for (const fault of sentFaults(traceEntry.event, declared)) faults.add(fault);
      return environment.remember(memory, traceEntry);
    },
  };
}

export function check(subject: CheckSubject): CheckReport {
  const { charts, accounted = charts } = subject;
  const spec = createSpec(charts);
  const taken = new Set<string>();
  const shortest = new Map<string, Violation & { moves: number }>();
  const cutShort: Violation[] = [];
  const undeclared = new Set(chartFaults(charts, signals));
  const explored = subject.environments.map((environment) => {
    const { name, bounds } = environment;
    const { visits, steps, complete, faults, ...traversal } = traverse(
      spec,
      reportingUndeclaredEvents(environment, undeclared),
      subject.maxStates,
    );
    for (const id of traversal.taken) taken.add(id);
    for (const { end, ...fault } of faults) {
      const moves = movesOf(end);
      const key = `${environment.chart} ${fault.rule}`;
      if (moves.length < (shortest.get(key)?.moves ?? Infinity))
        shortest.set(key, {
          ...fault,
          walk: name,
          path: describePath(spec, environment, moves),
          steps: stepsOf(environment, moves),
          at_fault: blame(spec, environment, moves, fault.requirement),
          moves: moves.length,
        });
    }
    const message = `it was cut short at ${visits.length} states; narrow its bounds or raise --max-states`;
    if (!complete) cutShort.push({ rule: 'every environment is explored in full', walk: name, message });
    return { name, bounds, states: visits.length, steps, complete };
  });
  const violations = [
    ...[...shortest.values()].map(({ moves: _moves, ...violation }) => violation),
    // What an environment did not get to is not known to be dead.
    ...(cutShort.length > 0 ? cutShort : accounted.flatMap((chart) => deadParts(chart, taken))),
    ...accounted.flatMap(({ config }) => badCitations(config, subject.requirements)),
    ...[...undeclared].map((message) => ({ rule: 'every field is declared and supplied', message })),
    ...withoutFixture(subject),
    ...(subject.failedExamples ?? []).map((message) => ({ rule: 'every example holds', message })),
  ];
  const states = explored.reduce((sum, { states }) => sum + states, 0);
  return { version: 1, states, transitions: taken.size, walks: explored, violations };
}
