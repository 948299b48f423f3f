// Plays many cases at once. A case that timed out or lost its process is played again alone, to confirm the cause.
import { availableParallelism } from 'node:os';
import type { Case } from '../chapters/kit/driver.js';
import { type CaseResources, playCase, type Verdict } from './play-case.js';
import { loadRemark } from './processes/machine-load.js';

const MAX_JOBS = 32;
const MAX_PROCESSES = 4;
/** If this many cases have hung or crashed and none has been judged, the rest would only cost time. */
const MAX_UNJUDGED_CASES = 10;
/** How many of those are played again alone, in case the machine was only busy. */
const MAX_UNJUDGED_RERUNS = 2;

export interface ScheduleOptions {
  /** How many runs one process can serve at once. */
  readonly concurrency: number;
  readonly jobs?: number;
  readonly signal?: AbortSignal;
  onVerdict(played: Case, verdict: Verdict): void;
}

export interface ScheduleOutcome {
  /** Why some cases were not played. */
  readonly gaveUp?: string;
  readonly warnings: readonly string[];
}

const wasJudged = ({ fault, findings }: Verdict): boolean =>
  !fault && !findings.some(({ requirement }) => requirement === 'LOOP-9');

/** Cases that wait on a clock come late, when the processes are warm and nothing competes with their timers. */
function queuesOf(cases: readonly Case[]): Case[][] {
  const quick: Case[] = [];
  const slow: Case[] = [];
  const alone: Case[][] = [];
  for (const played of cases) {
    const { tags = [] } = played.fixture.value;
    if (tags.includes('alone')) alone.push([played]);
    else (tags.includes('slow') ? slow : quick).push(played);
  }
  return [quick, slow, ...alone];
}

function rerunWarning([first, ...others]: readonly Case[], load: string): string[] {
  if (!first) return [];
  const names = `${first.fixture.value.id}${others.length > 0 ? ` and ${others.length} more` : ''}`;
  return [
    `${names} timed out at first ${load}, and finished when run alone. If the machine was idle, the runtime may hang when it serves several runs at once.`,
  ];
}

export async function playAll(
  cases: readonly Case[],
  resources: CaseResources,
  { concurrency, signal, onVerdict, ...options }: ScheduleOptions,
): Promise<ScheduleOutcome> {
  const processes = concurrency > 1 ? 1 : Math.min(availableParallelism(), MAX_PROCESSES);
  const jobs = options.jobs ?? Math.min(concurrency * processes, MAX_JOBS);
  const sharesProcess = jobs > 1 && concurrency > 1;
  const tally = { judged: 0, unjudged: 0 };
  const shouldGiveUp = (): boolean => tally.judged === 0 && tally.unjudged >= MAX_UNJUDGED_CASES;
  const toRerun = new Map<Case, Verdict>();
  const finishedAlone: Case[] = [];
  let loadAtTimeout = '';

  async function work(queue: Case[], slot: string): Promise<void> {
    while (!signal?.aborted && !shouldGiveUp()) {
      const played = queue.shift();
      if (!played) return;
      const verdict = await playCase(played, slot, resources);
      if (signal?.aborted) return;
      const mayBeCausedByAnother = verdict.lostProcess && sharesProcess && !verdict.timedOut;
      if (!mayBeCausedByAnother) tally[wasJudged(verdict) ? 'judged' : 'unjudged']++;
      if (verdict.timedOut) loadAtTimeout = loadRemark();
      if (mayBeCausedByAnother || verdict.timedOut) toRerun.set(played, verdict);
      else onVerdict(played, verdict);
    }
  }

  async function rerunAlone(): Promise<void> {
    const reruns = new Map<Case, Verdict>();
    for (const played of toRerun.keys()) {
      if (signal?.aborted || (shouldGiveUp() && reruns.size >= MAX_UNJUDGED_RERUNS)) break;
      const verdict = await playCase(played, '0', resources);
      if (signal?.aborted) break;
      tally[wasJudged(verdict) ? 'judged' : 'unjudged']++;
      reruns.set(played, verdict);
    }
    const someCrashAlone = [...reruns.values()].some(({ lostProcess }) => lostProcess);
    for (const [played, first] of toRerun) {
      const alone = reruns.get(played);
      if (!alone) continue;
      if (first.timedOut && !alone.timedOut) finishedAlone.push(played);
      // If no case crashes alone, running them together caused the crash, and the first verdict stands.
      onVerdict(played, first.timedOut || someCrashAlone ? alone : first);
    }
    toRerun.clear();
  }

  for (const queue of queuesOf(cases)) {
    while (queue.length > 0 && !signal?.aborted && !shouldGiveUp()) {
      const slots = Array.from({ length: Math.min(jobs, queue.length) }, (_, index) => index / concurrency);
      await Promise.all(slots.map((slot) => work(queue, String(Math.floor(slot)))));
      await rerunAlone();
    }
  }
  return {
    gaveUp: shouldGiveUp()
      ? `not run: the first ${MAX_UNJUDGED_CASES} cases all hung or could not be judged`
      : undefined,
    warnings: rerunWarning(finishedAlone, loadAtTimeout),
  };
}
