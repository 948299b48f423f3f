// Replays a run through the charts. An effect that they emit is pending, in any order; each thing that the runtime
// asked for must be a pending effect; and the runner's answer to it is the next event. Each child has charts of its
// own, so the order in which children interleave does not matter.

import { setupDigest } from '../../../../spec/loop/functions/setup-digest.js';
import { loopSettings } from '../../../../spec/loop/setup.js';
import type { ExternalEvent } from '../../../../spec/loop/signals.js';
import { type Choose, type SearchResult, search } from '../../kit/search.js';
import { StepLog } from '../../kit/step-log.js';
import { childOf, type Observation, observed, type RunRecord } from '../case/observation.js';
import { timelineLengthAt } from '../case/timeline.js';
import { LoopReplay, type ReplayAttempt } from './loop-replay.js';

/** A timer may fire a little early by another process's clock. */
const CLOCK_TOLERANCE_MS = 20;

function interruptionOf(record: RunRecord): ExternalEvent | undefined {
  const { params, result, elapsedMs = 0 } = record;
  if (observed(record, 'cancel-sent').length > 0) return { type: 'cancel' };
  const deadline = params.limits?.max_duration_ms ?? Infinity;
  const mayHavePassed = params.resume !== undefined || elapsedMs + CLOCK_TOLERANCE_MS >= deadline;
  return result?.stop.kind === 'deadline' && deadline < Infinity && mayHavePassed
    ? { type: 'deadline' }
    : undefined;
}

class Replay implements ReplayAttempt {
  readonly transitions: string[] = [];
  readonly log = new StepLog();
  record: RunRecord;
  readonly #root: LoopReplay;
  #interruption: ExternalEvent | undefined;

  constructor(
    private readonly first: RunRecord,
    readonly maxBytes: number,
    readonly choose: Choose,
  ) {
    this.record = first;
    this.#root = new LoopReplay(this, first.setup);
  }

  open(record: RunRecord): void {
    const { params, setup, result } = record;
    this.record = record;
    this.#setTimelinePosition(record.observations[0]);
    this.#root.setup = setup;
    this.#interruption = interruptionOf(record);
    if (params.resume) {
      const same_setup =
        setupDigest(setup, params.instructions) ===
        setupDigest(this.first.setup, this.first.params.instructions);
      this.#root.send({ type: 'resume', decision: params.resume.decision, same_setup });
    } else {
      // Only the runtime can tell whether its own tools can be set up as asked.
      const isRefused = params.builtin !== undefined && result?.stop.kind === 'refused';
      this.#root.begin({ ...loopSettings(setup), ...(isRefused && { tool_fault: '' }) });
    }
  }

  /** Returns how the observation departs from the charts, if it does. */
  follow(seen: Observation): string | undefined {
    this.#setTimelinePosition(seen);
    if (seen.kind === 'cancel-answered' || (seen.kind === 'result' && !this.#root.hasEnded))
      this.#interrupt();
    const task = childOf(seen);
    const loop = task === undefined ? this.#root : this.#root.children.get(task);
    return loop ? loop.follow(seen) : this.#root.departure(seen);
  }

  mayInterrupt(): void {
    if (this.#interruption && this.choose([false, true])) this.#interrupt();
  }

  #setTimelinePosition(seen: Observation | undefined): void {
    this.log.timelineLength = (seen && timelineLengthAt(seen)) ?? this.log.timelineLength;
  }

  #interrupt(): void {
    const event = this.#interruption;
    this.#interruption = undefined;
    if (event) this.#root.send(event);
  }
}

/** `parts` is a run and its resumptions. */
export function replay(parts: readonly [RunRecord, ...RunRecord[]], maxBytes: number): SearchResult {
  return search((choose) => {
    const replaying = new Replay(parts[0], maxBytes, choose);
    const { transitions } = replaying;
    const { steps } = replaying.log;
    let reached = 0;
    for (const record of parts) {
      replaying.open(record);
      for (const seen of record.observations) {
        const divergence = replaying.follow(seen);
        if (divergence) return { reached, divergence, transitions, steps };
        reached++;
      }
    }
    return { reached, transitions, steps };
  });
}
