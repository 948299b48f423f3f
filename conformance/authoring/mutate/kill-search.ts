// Plays cases on one mutant, likeliest and cheapest first, until one fails.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Case, Finding } from '../../chapters/kit/driver.js';
import type { Verdict } from '../../engine/play-case.js';
import { isWritten } from '../state-space/selection.js';
import { type MutantRuntime, ORIGINAL, PATIENT_MS } from './mutant-runtime.js';
import type { PreparedMutant } from './prepared-mutant.js';
import type { PassingCase } from './recordings.js';

export interface Failure {
  readonly case: Case;
  readonly message: string;
}

export interface SearchResult {
  readonly kill?: Failure;
  /** A failure that rests on the judge's copy of the spec. An edit to the spec would not cause it, so it kills nothing. */
  readonly departure?: Failure;
  /** Fixtures that could not be judged. That kills nothing either. */
  readonly errored: readonly string[];
  readonly played: number;
}

export interface SearchOptions {
  /** Plays every case, and not only the first few dozen that the mutant affects. */
  readonly thorough?: boolean;
  /** The fixture that killed it last time. */
  readonly first?: string;
}

const MAX_CASES = 30;
/** A case that is late by the first measure is only a suspect. It has stalled if it is then late by the second. */
const suspicionMs = (usualMs: number): number => 1000 + 3 * usualMs;
const stallMs = (controlMs: number): number => 500 + 10 * controlMs;

/** Whether a busy machine alone could have failed the case: it ran out of time, or its fixture sets a time. */
const mayBeLoad = ({ findings }: Verdict, { fixture }: Case): boolean =>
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
  { thorough, first }: SearchOptions,
): Promise<SearchResult> {
  const killIn = ({ fault, findings }: Verdict, { fixture }: Case): Finding | undefined =>
    findings.find(
      (finding) =>
        !fault &&
        mutant.isIndependent(finding) &&
        (!finding.requirement || finding.requirement !== fixture.driver.replayRequirement),
    );

  /** Straight after the original has passed the same case, so that a busy machine fakes no kill. */
  async function again(played: Case): Promise<Verdict | undefined> {
    const control = await runtime.play(played, PATIENT_MS, ORIGINAL);
    if (control.fault || control.findings.length > 0) return undefined;
    return runtime.play(played, stallMs(control.durationMs), mutant.alteration);
  }

  const errored: string[] = [];
  let departure: Failure | undefined;
  let played = 0;
  for (const passing of ranked(cases, mutant, first)) {
    // Other mutants' cases are on the clock meanwhile, and must not be kept waiting.
    await nextTurn();
    if (!thorough && !mutant.affects(passing)) continue;
    if (!thorough && played === MAX_CASES) break;
    played++;
    const verdict = await runtime.play(passing.case, suspicionMs(passing.durationMs), mutant.alteration);
    const isSuspect =
      verdict.lostProcess || (killIn(verdict, passing.case) && mayBeLoad(verdict, passing.case));
    const last = isSuspect ? await again(passing.case) : verdict;
    if (!last) continue;
    const kill = killIn(last, passing.case);
    if (kill) return { kill: { case: passing.case, message: kill.message }, errored, played };
    const [other] = last.findings;
    if (last.fault) errored.push(passing.case.fixture.value.id);
    else if (other) departure ??= { case: passing.case, message: other.message };
  }
  return { departure, errored, played };
}
