// Plays cases on one mutant, likeliest and cheapest first, until one fails.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Case, Finding } from '../../chapters/kit/driver.js';
import type { Verdict } from '../../engine/play-case.js';
import { isWritten } from '../state-space/selection.js';
import { type MutantRuntime, ORIGINAL, ORIGINAL_TIMEOUT_MS } from './mutant-runtime.js';
import type { PreparedMutant } from './prepared-mutant.js';
import type { PassingCase } from './recordings.js';

export interface Failure {
  readonly case: Case;
  readonly message: string;
}

export interface SearchResult {
  readonly kill?: Failure;
  /** A failure that arises only because the judge keeps the original spec. A real edit changes both, so it is no kill. */
  readonly judgeOnlyFailure?: Failure;
  /** Fixtures that could not be judged. That kills nothing either. */
  readonly errored: readonly string[];
  readonly played: number;
}

export interface SearchOptions {
  /** Plays every case, and not only those that the mutant affects. */
  readonly thorough?: boolean;
  /** It is listed as equivalent, so no kill is expected and the search is kept short. */
  readonly isEquivalent?: boolean;
  /** The fixture that killed it last time. */
  readonly first?: string;
}

const MAX_CASES_OF_AN_EQUIVALENT = 30;
/** A case that exceeds the first timeout is played again, and has hung only if it then exceeds the second. */
const firstTimeoutMs = (usualMs: number): number => 1000 + 3 * usualMs;
const secondTimeoutMs = (controlMs: number): number => 500 + 10 * controlMs;

/** Whether a busy machine alone could have failed the case: it ran out of time, or its fixture sets a time. */
const mayBeDueToLoad = ({ findings }: Verdict, { fixture }: Case): boolean =>
  findings.some(({ requirement }) => requirement === 'LOOP-9') ||
  /_ms"|"slow"|timeout/.test(JSON.stringify(fixture.value));

function ranked(cases: readonly PassingCase[], mutant: PreparedMutant, first?: string): PassingCase[] {
  const scoreOf = (passing: PassingCase): number => {
    const { fixture } = passing.case;
    if (fixture.value.id === first) return Infinity;
    return isWritten(fixture) ? mutant.likelihood(passing) : -1;
  };
  return cases
    .map((passing) => ({ passing, score: scoreOf(passing) }))
    .sort((one, other) => other.score - one.score || one.passing.durationMs - other.passing.durationMs)
    .map(({ passing }) => passing);
}

export async function searchForKill(
  runtime: MutantRuntime,
  mutant: PreparedMutant,
  cases: readonly PassingCase[],
  { thorough, isEquivalent, first }: SearchOptions,
): Promise<SearchResult> {
  const killIn = ({ fault, findings }: Verdict, { fixture }: Case): Finding | undefined =>
    findings.find(
      (finding) =>
        !fault &&
        mutant.isIndependent(finding) &&
        (!finding.requirement || finding.requirement !== fixture.driver.replayRequirement),
    );

  /** Plays the case on the original first, so that a timeout on a busy machine does not count as a kill. */
  async function confirm(played: Case): Promise<Verdict | undefined> {
    const control = await runtime.play(played, ORIGINAL_TIMEOUT_MS, ORIGINAL);
    if (control.fault || control.findings.length > 0) return undefined;
    return runtime.play(played, secondTimeoutMs(control.durationMs), mutant.alteration);
  }

  const errored: string[] = [];
  let judgeOnlyFailure: Failure | undefined;
  let played = 0;
  for (const passing of ranked(cases, mutant, first)) {
    // Yields, so that the cases of other mutants do not time out while this one computes.
    await nextTurn();
    if (!thorough && !mutant.affects(passing)) continue;
    if (!thorough && isEquivalent && played === MAX_CASES_OF_AN_EQUIVALENT) break;
    played++;
    const verdict = await runtime.play(passing.case, firstTimeoutMs(passing.durationMs), mutant.alteration);
    const needsConfirming =
      verdict.lostProcess || (killIn(verdict, passing.case) && mayBeDueToLoad(verdict, passing.case));
    const last = needsConfirming ? await confirm(passing.case) : verdict;
    if (!last) continue;
    const kill = killIn(last, passing.case);
    if (kill) return { kill: { case: passing.case, message: kill.message }, errored, played };
    const [other] = last.findings;
    if (last.fault) errored.push(passing.case.fixture.value.id);
    else if (other) judgeOnlyFailure ??= { case: passing.case, message: other.message };
  }
  return { judgeOnlyFailure, errored, played };
}
