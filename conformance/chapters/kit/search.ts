// A replay cannot see everything: when a timer fired, or how large a history was. It tries each possibility.
import type { ReplayedStep } from '../../../schemas/generated/index.js';

/** Picks one of the possibilities. The likeliest should come first. */
export type Choose = <Option>(options: readonly [Option, ...Option[]]) => Option;

export interface Attempt {
  /** How many observations were explained. */
  readonly reached: number;
  /** Absent if all were. */
  readonly divergence?: string;
  readonly transitions: readonly string[];
  readonly steps?: readonly ReplayedStep[];
}

export interface SearchResult extends Attempt {
  /** The search gave up with possibilities untried, so its `divergence` proves nothing. */
  readonly undecided?: true;
}

export const MAX_ATTEMPTS = 2000;

/** LOOP-18: depth first over the choices that `attempt` makes. Gives the first success, or the furthest attempt. */
export function search(attempt: (choose: Choose) => Attempt): SearchResult {
  const taken: { index: number; count: number }[] = [];
  let best: Attempt | undefined;
  for (let attempts = 1; ; attempts++) {
    let depth = 0;
    const outcome = attempt((options) => {
      const choice = taken[depth] ?? { index: 0, count: options.length };
      taken[depth++] = choice;
      return options[choice.index] as (typeof options)[0];
    });
    if (outcome.divergence === undefined) return outcome;
    if (!best || outcome.reached > best.reached) best = outcome;
    taken.length = taken.findLastIndex(({ index, count }) => index + 1 < count) + 1;
    const last = taken.at(-1);
    if (!last) return best;
    if (attempts >= MAX_ATTEMPTS) return { ...best, undecided: true };
    last.index++;
  }
}
