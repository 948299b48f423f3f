// One run of the `loop` chart during a replay: the root's, or a child's.
import type { System } from '../../../../schemas/generated/index.js';
import type { Step } from '../../../../spec/kit/step.js';
import { agentOf, childSetup } from '../../../../spec/loop/functions/child-setup.js';
import { parseArguments } from '../../../../spec/loop/functions/offer.js';
import {
  finishedEvent,
  type LoopSettings,
  loopSettings,
  type RunSetup,
} from '../../../../spec/loop/setup.js';
import type { ExternalEvent, LoopEffect, Spend } from '../../../../spec/loop/signals.js';
import { knownSteps } from '../../kit/known-steps.js';
import type { StepLog } from '../../kit/step-log.js';
import type { MadeCall, Observation } from '../case/observation.js';
import { describe } from '../case/timeline.js';
import { replyEventOf } from './facts.js';
import { type Inference, outcomeInside, runsInside } from './inferred-events.js';
import { describePending, isObservedAs, OBSERVABLE } from './pending-effects.js';

const LOOP = 'loop';
const TAKES_TIME: ReadonlySet<string> = new Set(['wait', 'check-scope', 'run-tool']);

/** What the loops of one attempt share. */
export interface ReplayAttempt extends Inference {
  readonly transitions: string[];
  readonly log: StepLog;
  /** Lets the search try the cancel or deadline here. It may overtake any answer, since they use different channels. */
  mayInterrupt(): void;
}

export class LoopReplay {
  /** By task. */
  readonly children = new Map<string, LoopReplay>();
  #system: System = {};
  #run = 0;
  #pending: LoopEffect[] = [];
  /** Effects that the charts have given up. They may or may not have left the runtime. */
  readonly #abandoned = new Set<LoopEffect>();
  /** Where the answer to each open question goes. */
  readonly #addresses = new Map<unknown, string>();
  #calls: readonly MadeCall[] = [];
  #spend: Spend | undefined;

  constructor(
    private readonly attempt: ReplayAttempt,
    public setup: RunSetup,
    private readonly tellParent?: (event: ExternalEvent) => void,
  ) {}

  get hasEnded(): boolean {
    return this.#pending.some(({ type }) => type === 'finish');
  }

  /** What this loop and its children still wait to see, in words. */
  wanted(): string[] {
    const own = this.#pending
      .filter((pending) => !this.#abandoned.has(pending))
      .map((pending) => describePending(pending, this.#calls));
    const theirs = [...this.children].flatMap(([task, child]) =>
      child.wanted().map((want) => `${want} by the child "${task}"`),
    );
    return [...own, ...theirs];
  }

  begin(settings: LoopSettings): void {
    this.#run = this.attempt.log.begin(LOOP, settings);
    this.#apply(knownSteps.begin(LOOP, settings));
  }

  send(event: ExternalEvent, address = LOOP): void {
    this.attempt.log.send(this.#run, address, event);
    this.#apply(knownSteps.step(this.#system, address, event));
  }

  /** Returns how the observation departs from the charts, if it does. */
  follow(seen: Observation): string | undefined {
    switch (seen.kind) {
      case 'model-reply': {
        const event = replyEventOf(seen.exchange, this.setup);
        if (seen.exchange.calls.length > 0) this.#calls = seen.exchange.calls;
        if (event.type === 'model.replied') this.#spend = event;
        return this.#answer(seen.exchange, event);
      }
      case 'tool-result':
        return this.#answer(seen.params, finishedEvent(seen.result));
      case 'approval-answer': {
        const { decision } = seen;
        return this.#answer(
          seen.call,
          decision === 'failed' ? { type: 'approval.failed' } : { type: 'approval.answered', decision },
        );
      }
      case 'hook-answer':
        return this.#answer(seen.params, { type: 'hook.answered', decision: seen.decision });
      case 'model-request':
        return this.#matchPending(seen, seen.exchange);
      case 'approval-request':
        return this.#matchPending(seen, seen.call);
      case 'tool-call':
      case 'hook-call':
        return this.#matchPending(seen, seen.params);
      case 'result': {
        const missing = this.#pending.find(
          (effect) => effect.type !== 'finish' && !this.#abandoned.has(effect),
        );
        return missing
          ? `the run answered, but the charts first want ${describePending(missing, this.#calls)}`
          : this.#matchPending(seen, seen);
      }
      default:
        return undefined;
    }
  }

  departure(seen: Observation): string {
    return `the runtime ${describe(seen)}, but the charts want ${this.wanted().join(' or ') || 'nothing until an answer comes'}`;
  }

  #matchPending(seen: Observation, question: unknown): string | undefined {
    const run = { ...this.attempt.record, setup: this.setup };
    const effect = this.#pending.find((pending) => isObservedAs(pending, seen, run, this.#calls));
    if (!effect) return this.departure(seen);
    this.#pending = this.#pending.filter((pending) => pending !== effect);
    this.#addresses.set(question, effect.address);
    return undefined;
  }

  #answer(question: unknown, event: ExternalEvent): undefined {
    this.attempt.mayInterrupt();
    this.send(event, this.#addresses.get(question) ?? '');
    return undefined;
  }

  #apply({ system, effects, transitions }: Step): void {
    this.#system = system;
    this.attempt.transitions.push(...transitions);
    const internal: LoopEffect[] = [];
    for (const effect of effects as readonly unknown[] as LoopEffect[]) {
      if (effect.type === 'abort') for (const pending of this.#pending) this.#abandoned.add(pending);
      if (effect.type === 'request-model' && effect.attempt === 1) this.tellParent?.({ type: 'child.asked' });
      (this.#isObservable(effect) ? this.#pending : internal).push(effect);
    }
    for (const effect of internal) this.#perform(effect);
  }

  #isObservable(effect: LoopEffect): boolean {
    if (effect.type === 'finish') return !this.tellParent;
    if (effect.type === 'run-tool') return !runsInside(this.#calls[effect.call], this.attempt);
    return OBSERVABLE.has(effect.type);
  }

  #perform(effect: LoopEffect): void {
    if (effect.type === 'run-child') this.#startChild(effect);
    else if (effect.type === 'abort')
      for (const child of this.children.values()) child.send({ type: 'cancel' });
    else if (effect.type === 'finish') this.tellParent?.({ type: 'child.finished' });
    else if (effect.type === 'announce-spend' && this.#spend)
      this.tellParent?.({ ...this.#spend, type: 'child.spent' });
    else {
      if (TAKES_TIME.has(effect.type)) this.attempt.mayInterrupt();
      const event = outcomeInside(effect, this.setup, this.#calls, this.attempt);
      if (event) this.send(event, effect.address);
    }
  }

  #startChild({ call, share, address }: LoopEffect<'run-child'>): void {
    const input = parseArguments(this.#calls[call]?.arguments ?? '');
    const setup = childSetup(this.setup, agentOf(this.setup, input), share);
    const child = new LoopReplay(this.attempt, setup, (event) => this.send(event, address));
    this.children.set(String(input?.task), child);
    child.begin(loopSettings(setup));
  }
}
