// Replays a run through the charts. An effect that they emit is owed, in any order; each thing that the runtime
// asked for must be an owed effect; and the runner's answer to it is the next event.
import { digestOf } from '../../schemas/canonical.js';
import type { RunParams, System } from '../../schemas/generated/index.js';
import { spec } from '../../spec/charts/index.js';
import type { Step } from '../../spec/kit/step.js';
import { fullAt, occupancy } from '../../spec/loop/arithmetic.js';
import { builtinEnvelopes } from '../../spec/loop/builtin-tools.js';
import { inspectCall, loopSettings } from '../../spec/loop/setup.js';
import type { CallOutcome, LoopEffect, WorldEvent } from '../../spec/loop/signals.js';
import { type Attempt, type Choose, search } from '../judge/search.js';
import { heardOf } from './facts.js';
import { type MadeCall, type Observation, observed, type RunRecord } from './observation.js';
import { describeOwed, isOwedAs, OBSERVABLE } from './owed.js';
import { describe } from './timeline.js';

const LOOP = 'loop';
const TAKES_TIME: ReadonlySet<string> = new Set(['wait', 'check-scope', 'run-tool']);
/** A timer may fire a little early by another process's clock. */
const CLOCK_TOLERANCE_MS = 20;

function setupOf({
  run_id: _id,
  input: _input,
  resume: _resume,
  continues: _continues,
  timing: _timing,
  model: _model,
  ...setup
}: RunParams): string {
  return digestOf(setup);
}

class Replay {
  readonly transitions: string[] = [];
  #system: System = {};
  #owed: LoopEffect[] = [];
  /** Effects that the charts have given up. They may or may not have left the runtime. */
  readonly #abandoned = new Set<LoopEffect>();
  /** Where the answer to each open question goes. */
  readonly #addresses = new Map<unknown, string>();
  #calls: readonly MadeCall[] = [];
  #interruption: WorldEvent | undefined;
  #record: RunRecord;

  constructor(
    private readonly first: RunRecord,
    /** No history of this case can be larger. */
    private readonly maxBytes: number,
    private readonly choose: Choose,
  ) {
    this.#record = first;
  }

  open(record: RunRecord): void {
    const { params, result, elapsedMs = 0 } = record;
    this.#record = record;
    const deadline = params.limits?.max_duration_ms ?? Infinity;
    const mayHavePassed = params.resume !== undefined || elapsedMs + CLOCK_TOLERANCE_MS >= deadline;
    if (observed(record, 'cancel-sent').length > 0) this.#interruption = { type: 'cancel' };
    else if (result?.stop.kind === 'deadline' && deadline < Infinity && mayHavePassed)
      this.#interruption = { type: 'deadline' };
    if (!params.resume) {
      const settings = loopSettings(record.setup);
      // Only the runtime can tell whether its own tools can be set up as asked.
      const isUnfit = params.builtin !== undefined && result?.stop.kind === 'refused';
      this.#take(spec.begin(LOOP, isUnfit ? { ...settings, tool_fault: '' } : settings));
    } else {
      const same_setup = setupOf(params) === setupOf(this.first.params);
      this.#send(LOOP, { type: 'resume', decision: params.resume.decision, same_setup });
    }
  }

  /** Returns how the observation departs from the charts, if it does. */
  follow(seen: Observation): string | undefined {
    switch (seen.kind) {
      case 'model-reply':
        if (seen.exchange.reply.kind === 'answer' && seen.exchange.calls.length > 0)
          this.#calls = seen.exchange.calls;
        return this.#answer(seen.exchange, heardOf(seen.exchange, this.#record.setup));
      case 'tool-result':
        return this.#answer(seen.params, { type: 'tool.finished', failed: seen.result.failed === true });
      case 'approval-answer': {
        const { decision } = seen;
        return this.#answer(
          seen.call,
          decision === 'failed' ? { type: 'approval.failed' } : { type: 'approval.answered', decision },
        );
      }
      case 'hook-answer':
        return this.#answer(seen.params, { type: 'hook.answered', decision: seen.decision });
      case 'cancel-answered':
        return void this.#interrupt();
      case 'model-request':
        return this.#settle(seen, seen.exchange);
      case 'approval-request':
        return this.#settle(seen, seen.call);
      case 'tool-call':
      case 'hook-call':
        return this.#settle(seen, seen.params);
      case 'result': {
        if (!this.#owed.some(({ type }) => type === 'finish')) this.#interrupt();
        const unpaid = this.#owed.find((effect) => effect.type !== 'finish' && !this.#abandoned.has(effect));
        return unpaid
          ? `the run answered, but the charts first want ${describeOwed(unpaid, this.#calls)}`
          : this.#settle(seen, seen);
      }
      default:
        return undefined;
    }
  }

  #settle(seen: Observation, question: unknown): string | undefined {
    const effect = this.#owed.find((owed) => isOwedAs(owed, seen, this.#record, this.#calls));
    if (effect) {
      this.#owed = this.#owed.filter((owed) => owed !== effect);
      this.#addresses.set(question, effect.address);
      return undefined;
    }
    const wanted = this.#owed
      .filter((owed) => !this.#abandoned.has(owed))
      .map((owed) => describeOwed(owed, this.#calls));
    return `the runtime ${describe(seen)}, but the charts want ${wanted.join(' or ') || 'nothing until an answer comes'}`;
  }

  /** An interruption may have overtaken any answer: the two travel by different ways. */
  #answer(question: unknown, event: WorldEvent): undefined {
    if (this.#interruption && this.choose([false, true])) this.#interrupt();
    this.#send(this.#addresses.get(question) ?? '', event);
    return undefined;
  }

  #interrupt(): void {
    const event = this.#interruption;
    this.#interruption = undefined;
    if (event) this.#send(LOOP, event);
  }

  #send(address: string, event: WorldEvent): void {
    this.#take(spec.step(this.#system, address, event));
  }

  #take({ system, effects, transitions }: Step): void {
    this.#system = system;
    this.transitions.push(...transitions);
    const unseen: LoopEffect[] = [];
    for (const effect of effects as readonly unknown[] as LoopEffect[]) {
      if (effect.type === 'abort') for (const owed of this.#owed) this.#abandoned.add(owed);
      const isInside = effect.type === 'run-tool' && this.#runsInside(effect.call);
      (OBSERVABLE.has(effect.type) && !isInside ? this.#owed : unseen).push(effect);
    }
    for (const effect of unseen) {
      if (TAKES_TIME.has(effect.type) && this.#interruption && this.choose([false, true])) this.#interrupt();
      const event = this.#outcomeOf(effect);
      if (event) this.#send(effect.address, event);
    }
  }

  #runsInside(position: number): boolean {
    return !this.#record.params.tools?.some(({ name }) => name === this.#calls[position]?.name);
  }

  /** Either may be so. What the runtime said became of the call only decides which is tried first. */
  #passes(position: number, refusal: CallOutcome): boolean {
    const id = this.#calls[position]?.id;
    const isSaid = observed(this.#record, 'event').some(
      ({ event }) => event.kind === 'tool-completed' && event.call_id === id && event.outcome === refusal,
    );
    return this.choose([!isSaid, isSaid]);
  }

  /** For an effect that happens inside the runtime. */
  #outcomeOf(effect: LoopEffect): WorldEvent | undefined {
    const { maxBytes } = this;
    switch (effect.type) {
      case 'inspect-call': {
        const call = this.#calls[effect.call];
        if (!call) return undefined;
        const { facts } = inspectCall(this.#record.setup, call);
        const isBuiltin = builtinEnvelopes(this.#record.params.builtin).some(
          ({ name }) => name === call.name,
        );
        return {
          type: 'call.inspected',
          ...facts,
          ...(isBuiltin && { valid: this.#passes(effect.call, 'invalid') }),
        };
      }
      case 'check-scope':
        return { type: 'scope.checked', allowed: this.#passes(effect.call, 'out-of-scope') };
      case 'measure-history': {
        const window = this.#record.params.context_window ?? null;
        const mayBeFull = occupancy(window, null, maxBytes) >= fullAt(window);
        return { type: 'history.measured', bytes: mayBeFull ? this.choose([0, maxBytes]) : 0 };
      }
      case 'elide-results':
        return { type: 'history.elided', freed_bytes: 0, foldable_bytes: this.choose([0, maxBytes]) };
      case 'wait':
        return { type: 'wait.elapsed' };
      case 'run-tool':
        return { type: 'tool.finished', failed: false };
      default:
        return undefined;
    }
  }
}

/** `parts` is a run and its resumptions. */
export function replay(parts: readonly [RunRecord, ...RunRecord[]], maxBytes: number): Attempt {
  return search((choose) => {
    const replaying = new Replay(parts[0], maxBytes, choose);
    const { transitions } = replaying;
    let reached = 0;
    for (const record of parts) {
      replaying.open(record);
      for (const seen of record.observations) {
        const divergence = replaying.follow(seen);
        if (divergence) return { reached, divergence, transitions };
        reached++;
      }
    }
    return { reached, transitions };
  });
}
