// Tries cases on one mutant, likeliest first, until one fails.

import type { Case } from '../../chapters/kit/driver.js';
import type { Verdict } from '../../engine/play-case.js';
import { DEFAULT_TIMEOUT_MS } from '../../engine/run-suite.js';
import type { MutantRuntime } from './mutant-runtime.js';
import type { Mutant } from './charts/mutants.js';

/** A case that passes on the original charts. */
export interface PassingCase {
  readonly case: Case;
  readonly transitions: ReadonlySet<string>;
  readonly durationMs: number;
}

export interface Kill {
  readonly fixture: string;
  readonly message: string;
}

const MAX_AT_ONCE = 8;
/** A case that is late by the first measure is only a suspect. It has stalled if it is then late by the second. */
const suspicionMs = (usualMs: number): number => 250 + 3 * usualMs;
const stallMs = (controlMs: number): number => 500 + 10 * controlMs;

/** The cases that have anything to do with the mutant's chart. */
export function ranked(
  witnesses: readonly PassingCase[],
  mutant: Mutant,
  ofChart: ReadonlySet<string>,
): PassingCase[] {
  const scored = witnesses.flatMap((witness) => {
    const takes = (ids: Iterable<string>): boolean => [...ids].some((id) => witness.transitions.has(id));
    const cites = witness.case.fixture.value.requirements.some((id) => mutant.requirements.includes(id));
    const score = 4 * Number(takes(mutant.near)) + 2 * Number(takes(mutant.likeliest)) + 3 * Number(cites);
    return score > 0 || takes(ofChart) ? { witness, score } : [];
  });
  return scored
    .sort((one, other) => other.score - one.score || one.witness.durationMs - other.witness.durationMs)
    .map(({ witness }) => witness);
}

export class KillSearch {
  /** Cases that failed, but only by their replay. */
  readonly departures: PassingCase[] = [];
  /** Cases that could not be judged. That kills nothing. */
  readonly errored: string[] = [];

  constructor(
    private readonly mutantRuntime: MutantRuntime,
    private readonly mutant: Mutant,
  ) {}

  async kill(
    witnesses: readonly PassingCase[],
    replay: 'with-replay' | 'without-replay',
  ): Promise<Kill | undefined> {
    const failureIn = ({ fault, findings }: Verdict, { fixture }: Case): string | undefined => {
      const ignored = replay === 'without-replay' && fixture.driver.replayRequirement;
      return fault
        ? undefined
        : findings.find(({ requirement }) => !ignored || requirement !== ignored)?.message;
    };
    for (
      let from = 0, size = 1;
      from < witnesses.length;
      from += size, size = Math.min(2 * size, MAX_AT_ONCE)
    ) {
      const batch = witnesses.slice(from, from + size);
      const usualMs = batch.reduce((sum, { durationMs }) => sum + durationMs, 0);
      const verdicts = await this.mutantRuntime.play(
        batch.map((witness) => witness.case),
        suspicionMs(usualMs),
        this.mutant.chart,
      );
      for (const [index, witness] of batch.entries()) {
        const verdict = verdicts[index] as Verdict;
        const fixture = witness.case.fixture.value.id;
        const isSuspect = verdict.lostProcess || failureIn(verdict, witness.case);
        const last = isSuspect ? await this.#again(witness) : verdict;
        const message = last && failureIn(last, witness.case);
        if (message) return { fixture, message };
        if (last?.fault) this.errored.push(fixture);
        else if (last?.findings.length) this.departures.push(witness);
      }
    }
    return undefined;
  }

  /** Alone, straight after the original has passed the same case, so that a busy machine fakes no kill. */
  async #again(witness: PassingCase): Promise<Verdict | undefined> {
    const [control] = await this.mutantRuntime.play([witness.case], DEFAULT_TIMEOUT_MS);
    if (!control || control.fault || control.findings.length > 0) return undefined;
    return (await this.mutantRuntime.play([witness.case], stallMs(control.durationMs), this.mutant.chart))[0];
  }
}
