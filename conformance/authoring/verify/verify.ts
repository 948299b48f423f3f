// A verdict on each run of a log.
import { childRuns } from './children.js';
import type { KnownSettings } from './evidence.js';
import { type Run, readLog } from './read-log.js';
import { type Forbidden, firstUnexplained, type Undecided } from './replay-events.js';

export interface RunVerdict {
  readonly first_line: number;
  readonly last_line: number;
  readonly status: 'allowed' | 'forbidden' | 'unfinished' | 'undecided';
  /** How an allowed run ended. */
  readonly stop?: string;
  readonly forbidden?: Forbidden;
  readonly undecided?: Undecided;
}

function verdictOn(run: Run, known: KnownSettings, parent?: Run): RunVerdict {
  const { line, event } = run.at(-1) ?? run[0];
  const span = { first_line: run[0].line, last_line: line };
  const unexplained = firstUnexplained(run, known);
  if (unexplained && 'reason' in unexplained) return { ...span, status: 'undecided', undecided: unexplained };
  if (unexplained) return { ...span, status: 'forbidden', forbidden: unexplained };
  if (event.kind === 'finished') return { ...span, status: 'allowed', stop: event.stop.kind };
  if (event.kind === 'refused') return { ...span, status: 'allowed', stop: 'refused' };
  // An interrupted parent does not wait to relay its child's ending.
  const last = parent?.at(-1)?.event;
  if (last?.kind === 'finished' && ['cancelled', 'deadline'].includes(last.stop.kind))
    return { ...span, status: 'allowed', stop: last.stop.kind };
  if (event.kind === 'approval-required') return { ...span, status: 'allowed', stop: 'awaiting-approval' };
  return { ...span, status: 'unfinished' };
}

export function verify(
  text: string,
  file: string,
  known: KnownSettings = {},
): { runs: RunVerdict[]; ignored_lines: number } {
  const { runs, ignored } = readLog(text, file);
  const verdicts = runs.flatMap((run) => [
    verdictOn(run, known),
    // A child's ceilings are its share of the parent's.
    ...childRuns(run).map((child) => verdictOn(child, { ...known, limits: {} }, run)),
  ]);
  return { runs: verdicts, ignored_lines: ignored };
}
