// Stands in for delegated children. Other environments check a whole run, so here a child only spends within its share.
import type { Addressed } from '../../kit/environment.js';
import type { ExternalEvent, Share, Spend } from '../signals.js';

type Child = { readonly share: Share; readonly turns: number; readonly is_asking: boolean };

/** By the address of each one's `child` chart. */
export type RunningChildren = Readonly<Record<string, Child>>;

const MAX_TURNS = 2;

export const withChild = (children: RunningChildren, address: string, share: Share): RunningChildren =>
  Object.fromEntries(
    Object.entries({ ...children, [address]: { share, turns: 0, is_asking: false } }).sort(([one], [other]) =>
      one.localeCompare(other),
    ),
  );

export function childrenAfter(
  children: RunningChildren,
  address: string,
  { type }: ExternalEvent,
): RunningChildren {
  const { [address]: child, ...others } = children;
  if (!child || type === 'child.finished') return others;
  const is_asking = type === 'child.asked';
  return { ...children, [address]: { ...child, is_asking, turns: child.turns + Number(is_asking) } };
}

/** `each` is what every response costs. */
export function childMoves(children: RunningChildren, each: Spend): Addressed[] {
  return Object.entries(children).flatMap(([address, { share, turns, is_asking }]): Addressed[] => {
    if (is_asking) return [{ address, event: { ...each, type: 'child.spent' } }];
    const hasRoom = (ceiling: number | null, amount: number | null): boolean =>
      turns * (amount ?? 0) < (ceiling ?? Infinity);
    const mayAsk =
      turns < MAX_TURNS &&
      hasRoom(share.max_turns, 1) &&
      hasRoom(share.max_input_tokens, each.input_tokens) &&
      hasRoom(share.max_output_tokens, each.output_tokens) &&
      hasRoom(share.max_cost_micro_usd, each.cost);
    return mayAsk ? [{ address, event: { type: 'child.asked' } }] : [];
  });
}
