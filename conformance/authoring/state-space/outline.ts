// A chart as a flat list of states, with every target resolved. Diagrams, pages and `diff` all read this form.
import type { Chart, Transition } from '../../../schemas/generated/index.js';
import { type PlacedState, statesOf, targetPath } from './states.js';

/** A transition, with its trigger and its resolved target. */
export interface Exit extends Transition {
  /** Absent for a transition that needs none. */
  readonly event?: string;
  /** The path of the next state. Absent if the state stays. */
  readonly to?: string;
}

export interface OutlinedState extends PlacedState {
  /** In the order in which they are tried. */
  readonly exits: readonly Exit[];
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1);

/** The root comes first, and each state before those inside it. */
export function outline(chart: Chart): OutlinedState[] {
  return statesOf(chart).map(({ path, node }) => {
    const onEvents = Object.entries(node.on ?? {}).flatMap(([event, transitions]) =>
      transitions.map((transition) => ({ ...transition, event })),
    );
    const exits = [...(node.always ?? []), ...onEvents].map((exit) => ({
      ...exit,
      to: exit.target && targetPath(chart, path, exit.target),
    }));
    return { path, node, exits };
  });
}
