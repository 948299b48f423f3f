// A chart as a flat list of states, with every target resolved. Diagrams, pages and `diff` all read this form.
import type { Chart, StateNode, Transition } from '../../schemas/generated/index.js';

export interface Exit extends Transition {
  /** Absent for a transition that needs none. */
  readonly event?: string;
  /** The path of the next state. Absent if the state stays. */
  readonly to?: string;
}

export interface OutlinedState {
  /** Dotted, from the chart's name. */
  readonly path: string;
  readonly node: StateNode;
  /** In the order in which they are tried. */
  readonly exits: readonly Exit[];
}

export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('.')));
export const nameOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1);

function nodesOf(node: StateNode, path: string): [string, StateNode][] {
  const children = Object.entries(node.states ?? {});
  return [[path, node], ...children.flatMap(([name, child]) => nodesOf(child, `${path}.${name}`))];
}

/** The root comes first, and each state before those inside it. */
export function outline(chart: Chart): OutlinedState[] {
  const nodes = nodesOf(chart.config, chart.name);

  function resolve(target: string, from: string): string {
    if (target.startsWith('.')) return from + target;
    if (!target.startsWith('#')) return `${parentOf(from)}.${target}`;
    const [id, ...inside] = target.slice(1).split('.');
    return [nodes.find(([, node]) => node.id === id)?.[0] ?? id, ...inside].join('.');
  }

  return nodes.map(([path, node]) => {
    const heard = Object.entries(node.on ?? {}).flatMap(([event, transitions]) =>
      transitions.map((transition) => ({ ...transition, event })),
    );
    const exits = [...(node.always ?? []), ...heard].map((exit) => ({
      ...exit,
      to: exit.target && resolve(exit.target, path),
    }));
    return { path, node, exits };
  });
}
