// Mechanical alterations of a chart. Each changes one thing, in one place.
import type { Chart, Condition, StateNode, Transition } from '../../../../schemas/generated/index.js';
import { transitionsOf } from '../../../../spec/kit/define.js';
import { not, plus } from '../../../../spec/kit/expression.js';
import { gatesOf, type PlacedState, statesEntered, statesOf, targetPath } from '../../state-space/states.js';

export interface Mutant {
  /** The place and the alteration, such as `loop.running.ready:always[turnCeilingReached]/drop-guard`. */
  readonly id: string;
  readonly chart: Chart;
  /** Any step that it changes takes one of these transitions in the original, unless it is `diffuse`. */
  readonly near: readonly string[];
  /** It may also change a step that takes none, such as one in which no gate opens. */
  readonly diffuse: boolean;
  /** Of `near`, those in whose steps it is most likely to show. */
  readonly likeliest: readonly string[];
  readonly requirements: readonly string[];
}

const idsOf = (transitions: readonly Transition[]): string[] => transitions.map(({ id }) => id);

function replaced<Item>(items: readonly Item[], index: number, ...others: Item[]): Item[] {
  return [...items.slice(0, index), ...others, ...items.slice(index + 1)];
}

/** A copy of the chart with one part, known by its identity, exchanged. */
function withPart(chart: Chart, part: StateNode | Transition[], other: object, guard?: Condition): Chart {
  const config = JSON.parse(JSON.stringify(chart.config, (_key, value) => (value === part ? other : value)));
  return { ...chart, config, guards: { ...chart.guards, ...(guard && { altered: guard }) } };
}

/** Each boundary moved by one, and each part of a combination dropped. Parts are numbered from 1. */
function variantsOf(condition: Condition, place = ''): [string, Condition][] {
  if ('combine' in condition) {
    const { of } = condition;
    return of.flatMap((part, index) => {
      const here = of.length > 1 ? `${place}${place ? '.' : ':'}${index + 1}` : place;
      const inner = variantsOf(part, here).map(([name, variant]): [string, Condition] => [
        name,
        { ...condition, of: replaced(of, index, variant) },
      ]);
      return of.length > 1
        ? [[`drop-part${here}`, { ...condition, of: replaced(of, index) }], ...inner]
        : inner;
    });
  }
  if (condition.test !== 'atLeast' && condition.test !== 'exceeds') return [];
  const [value = null, bound = null] = condition.of;
  return [
    [`raise-bound${place}`, { ...condition, of: [value, plus(bound, 1)] }],
    [`lower-bound${place}`, { ...condition, of: [value, plus(bound, -1)] }],
  ];
}

/** Where a neighbouring gate leads, or else the state that is written after the true target. */
function otherTarget(
  chart: Chart,
  source: string,
  gates: readonly Transition[],
  index: number,
): string | undefined {
  const pathOf = ({ target }: Transition): string | undefined => target && targetPath(chart, source, target);
  const [own, ...neighbours] = [...gates.slice(index), ...gates.slice(0, index)].map(pathOf);
  if (!own) return undefined;
  const parent = own.slice(0, own.lastIndexOf('.') + 1);
  const siblings = statesOf(chart)
    .map(({ path }) => path)
    .filter((path) => path.startsWith(parent) && !path.includes('.', parent.length));
  const next = siblings[(siblings.indexOf(own) + 1) % siblings.length];
  return [...neighbours, next].find((path) => path && path !== own);
}

function gateMutants(chart: Chart, source: string, gates: Transition[]): Mutant[] {
  const isOpen = gates.at(-1)?.guard !== undefined;
  return gates.flatMap((gate, index) => {
    const { guard, ...unguarded } = gate;
    const later = idsOf(gates.slice(index + 1));
    const taken = { near: [gate.id], diffuse: false, likeliest: [gate.id] };
    const weighed = { ...taken, near: [gate.id, ...later], diffuse: isOpen };
    const mutant = (
      name: string,
      reach: typeof taken,
      altered: Transition[],
      condition?: Condition,
    ): Mutant => ({
      id: `${gate.id}/${name}`,
      chart: withPart(chart, gates, altered, condition),
      requirements: gate.meta.requirements,
      ...reach,
    });
    const condition = guard === undefined ? undefined : chart.guards[guard];
    const conditions: [string, Condition][] = condition
      ? [['negate-guard', not(condition)], ...variantsOf(condition)]
      : [];
    const target = otherTarget(chart, source, gates, index);
    const next = gates[index + 1];
    return [
      ...(guard
        ? [mutant('drop-guard', { ...weighed, likeliest: later }, replaced(gates, index, unguarded))]
        : []),
      ...conditions.map(([name, altered]) =>
        mutant(name, weighed, replaced(gates, index, { ...gate, guard: 'altered' }), altered),
      ),
      ...(target
        ? [mutant('retarget', taken, replaced(gates, index, { ...gate, target: `#${target}` }))]
        : []),
      ...gate.actions.map((action, at) =>
        mutant(
          `drop-action:${action}`,
          taken,
          replaced(gates, index, { ...gate, actions: replaced(gate.actions, at) }),
        ),
      ),
      ...(next?.guard
        ? [mutant('swap-with-next', taken, [...gates.slice(0, index), next, gate, ...gates.slice(index + 2)])]
        : []),
    ];
  });
}

function entryMutants(chart: Chart, { path, node }: PlacedState): Mutant[] {
  const { entry = [] } = node;
  const diffuse = entry.length > 0 && statesEntered(chart, new Set()).has(path);
  const entering = transitionsOf(chart.config).filter(
    ({ id }) => entry.length > 0 && statesEntered(chart, new Set([id])).has(path),
  );
  return entry.map((action, at) => ({
    id: `${path}:entry/drop-action:${action}`,
    chart: withPart(chart, node, { ...node, entry: replaced(entry, at) }),
    near: idsOf(entering),
    diffuse,
    likeliest: idsOf(entering),
    requirements: entering.flatMap(({ meta }) => meta.requirements),
  }));
}

export function mutantsOf(chart: Chart): Mutant[] {
  return statesOf(chart).flatMap((state) => [
    ...entryMutants(chart, state),
    ...gatesOf(state.node).flatMap((gates) => gateMutants(chart, state.path, gates)),
  ]);
}
