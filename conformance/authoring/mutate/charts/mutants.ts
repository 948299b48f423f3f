// Mechanical alterations of a chart. Each changes one thing, in one place.
import type { Chart, Condition, StateNode, Transition } from '../../../../schemas/generated/index.js';
import { transitionsOf } from '../../../../spec/kit/define.js';
import { not } from '../../../../spec/kit/expression.js';
import { signals } from '../../../../spec/signals.js';
import {
  type PlacedState,
  statesEntered,
  statesOf,
  targetPath,
  transitionLists,
} from '../../state-space/states.js';
import { actionVariants, conditionVariants, literalVariants, replaced } from './variants.js';

export interface ChartMutant {
  /** The place and the alteration, such as `loop.running.ready:always[turnCeilingReached]/drop-guard`. */
  readonly id: string;
  readonly chart: Chart;
  /** Any step that it changes takes one of these transitions in the original, unless `mayChangeAnyStep`. */
  readonly transitions: readonly string[];
  /** It may also change a step that takes none, such as one in which no guard holds. */
  readonly mayChangeAnyStep: boolean;
  /** Of `transitions`, those in whose steps it is most likely to show. */
  readonly likeliest: readonly string[];
  readonly requirements: readonly string[];
}

const idsOf = (transitions: readonly Transition[]): string[] => transitions.map(({ id }) => id);

/** A copy of the chart with one part, known by its identity, exchanged. */
function withPart(chart: Chart, part: StateNode | Transition[], other: object, guard?: Condition): Chart {
  const config = JSON.parse(JSON.stringify(chart.config, (_key, value) => (value === part ? other : value)));
  return { ...chart, config, guards: { ...chart.guards, ...(guard && { altered: guard }) } };
}

/** Where a neighbouring transition leads, or else the state that is written after the true target. */
function otherTarget(
  chart: Chart,
  source: string,
  list: readonly Transition[],
  index: number,
): string | undefined {
  const pathOf = ({ target }: Transition): string | undefined => target && targetPath(chart, source, target);
  const [own, ...neighbours] = [...list.slice(index), ...list.slice(0, index)].map(pathOf);
  if (!own) return undefined;
  const parent = own.slice(0, own.lastIndexOf('.') + 1);
  const siblings = statesOf(chart)
    .map(({ path }) => path)
    .filter((path) => path.startsWith(parent) && !path.includes('.', parent.length));
  const next = siblings[(siblings.indexOf(own) + 1) % siblings.length];
  return [...neighbours, next].find((path) => path && path !== own);
}

function transitionMutants(chart: Chart, source: string, list: Transition[]): ChartMutant[] {
  const hasNoFallback = list.at(-1)?.guard !== undefined;
  return list.flatMap((transition, index) => {
    const { guard, ...unguarded } = transition;
    const later = idsOf(list.slice(index + 1));
    const whenTaken = { transitions: [transition.id], mayChangeAnyStep: false, likeliest: [transition.id] };
    const whenTried = {
      ...whenTaken,
      transitions: [transition.id, ...later],
      mayChangeAnyStep: hasNoFallback,
    };
    const mutant = (
      name: string,
      reach: typeof whenTaken,
      altered: Transition[],
      condition?: Condition,
    ): ChartMutant => ({
      id: `${transition.id}/${name}`,
      chart: withPart(chart, list, altered, condition),
      requirements: transition.meta.requirements,
      ...reach,
    });
    const condition = guard === undefined ? undefined : chart.guards[guard];
    const conditions: [string, Condition][] = condition
      ? [['negate-guard', not(condition)], ...conditionVariants(condition)]
      : [];
    const target = otherTarget(chart, source, list, index);
    const next = list[index + 1];
    return [
      ...(guard
        ? [mutant('drop-guard', { ...whenTried, likeliest: later }, replaced(list, index, unguarded))]
        : []),
      ...conditions.map(([name, altered]) =>
        mutant(name, whenTried, replaced(list, index, { ...transition, guard: 'altered' }), altered),
      ),
      ...(target
        ? [mutant('retarget', whenTaken, replaced(list, index, { ...transition, target: `#${target}` }))]
        : []),
      ...transition.actions.map((action, at) =>
        mutant(
          `drop-action:${action}`,
          whenTaken,
          replaced(list, index, { ...transition, actions: replaced(transition.actions, at) }),
        ),
      ),
      ...(next?.guard
        ? [
            mutant('swap-with-next', whenTaken, [
              ...list.slice(0, index),
              next,
              transition,
              ...list.slice(index + 2),
            ]),
          ]
        : []),
    ];
  });
}

type Reach = Omit<ChartMutant, 'id' | 'chart'>;

/** Which steps an alteration to these transitions, or to the entry of these states, can change. */
function reachOf(chart: Chart, transitions: readonly Transition[], states: readonly PlacedState[]): Reach {
  const enters = (...ids: string[]): boolean =>
    states.some(({ path }) => statesEntered(chart, new Set(ids)).has(path));
  const affected = transitionsOf(chart.config).filter((one) => transitions.includes(one) || enters(one.id));
  return {
    transitions: idsOf(affected),
    mayChangeAnyStep: enters(),
    likeliest: idsOf(affected),
    requirements: affected.flatMap(({ meta }) => meta.requirements),
  };
}

function entryMutants(chart: Chart, state: PlacedState): ChartMutant[] {
  const { entry = [] } = state.node;
  return entry.map((action, at) => ({
    id: `${state.path}:entry/drop-action:${action}`,
    chart: withPart(chart, state.node, { ...state.node, entry: replaced(entry, at) }),
    ...reachOf(chart, [], [state]),
  }));
}

function actionMutants(chart: Chart): ChartMutant[] {
  return Object.entries(chart.actions).flatMap(([name, action]) => {
    const reach = reachOf(
      chart,
      transitionsOf(chart.config).filter(({ actions }) => actions.includes(name)),
      statesOf(chart).filter(({ node }) => node.entry?.includes(name)),
    );
    return actionVariants(action, Object.values(chart.actions)).map(([how, altered]) => ({
      id: `${chart.name}:action[${name}]/${how}`,
      chart: { ...chart, actions: { ...chart.actions, [name]: altered } },
      ...reach,
    }));
  });
}

/** A root's setting, or a field that every `start` of the chart supplies, has no initial value of its own. */
function contextMutants(chart: Chart, charts: readonly Chart[]): ChartMutant[] {
  const { context = {} } = chart.config;
  const starts: object[] = [
    ...signals.flatMap(({ charts: [root], settings }) => (root === chart.name ? [settings] : [])),
    ...charts
      .flatMap(({ actions }) => Object.values(actions))
      .flatMap((action) => ('start' in action && action.start === chart.name ? [action.with] : [])),
  ];
  return Object.entries(context)
    .filter(([field]) => starts.length === 0 || starts.some((supplied) => !(field in supplied)))
    .flatMap(([field, value]) =>
      literalVariants(value).map(([how, altered]) => ({
        id: `${chart.name}:context/${how}:${field}`,
        chart: { ...chart, config: { ...chart.config, context: { ...context, [field]: altered } } },
        transitions: [],
        mayChangeAnyStep: true,
        likeliest: [],
        requirements: [],
      })),
    );
}

export function chartMutantsOf(charts: readonly Chart[]): ChartMutant[] {
  return charts.flatMap((chart) => [
    ...statesOf(chart).flatMap((state) => [
      ...entryMutants(chart, state),
      ...transitionLists(state.node).flatMap((list) => transitionMutants(chart, state.path, list)),
    ]),
    ...actionMutants(chart),
    ...contextMutants(chart, charts),
  ]);
}

/** The charts, with the mutant's in place of its original. */
export const chartsWith = (charts: readonly Chart[], { chart }: ChartMutant): Chart[] =>
  charts.map((original) => (original.name === chart.name ? chart : original));
