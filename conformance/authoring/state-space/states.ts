// The states of a chart by path, such as `loop.running.ready`, and where its transitions lead.
import type { Chart, StateNode, Transition } from '../../../schemas/generated/index.js';

export interface PlacedState {
  readonly path: string;
  readonly node: StateNode;
}

export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('.')));

export function statesOf({ name, config }: Chart): PlacedState[] {
  const within = (node: StateNode, path: string): PlacedState[] => [
    { path, node },
    ...Object.entries(node.states ?? {}).flatMap(([key, child]) => within(child, `${path}.${key}`)),
  ];
  return within(config, name);
}

/** A state's own transitions, in a list for each trigger. The first of a list whose guard holds is taken. */
export const transitionLists = ({ always, on = {} }: StateNode): Transition[][] => [
  ...(always ? [always] : []),
  ...Object.values(on),
];

export function targetPath(chart: Chart, source: string, target: string): string {
  if (target.startsWith('.')) return `${source}${target}`;
  if (!target.startsWith('#')) return `${parentOf(source)}.${target}`;
  const [id, ...rest] = target.slice(1).split('.');
  return [statesOf(chart).find(({ node }) => node.id === id)?.path ?? id, ...rest].join('.');
}

/** Read from the transitions taken, because a step passes through states in which it does not rest. */
export function statesEntered(chart: Chart, taken: ReadonlySet<string>): Set<string> {
  const states = statesOf(chart);
  const targets = new Set(
    states.flatMap(({ path, node }) =>
      transitionLists(node)
        .flat()
        .flatMap(({ id, target }) => (target && taken.has(id) ? targetPath(chart, path, target) : [])),
    ),
  ).add(chart.name);
  for (const { path, node } of states)
    if (targets.has(path) && node.initial) targets.add(`${path}.${node.initial}`);
  for (const path of targets) targets.add(parentOf(path));
  return targets;
}
