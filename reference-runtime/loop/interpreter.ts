// Runs charts: performs the effects that they emit, and tells them the outcomes. It decides nothing.

import type { System } from '../../schemas/generated/index.js';
import type { ChartEvent } from '../../spec/kit/compile.js';
import type { Values } from '../../spec/kit/expression.js';
import type { AnswerTo, EventBeside } from '../../spec/kit/signals.js';
import type { Spec, Step } from '../../spec/kit/step.js';

// biome-ignore lint/suspicious/noConfusingVoidType: most effects have no outcome
type Outcome<Event = ChartEvent> = Event | void;

/** An outcome that changes the runtime's own state as it is delivered, so that nothing can come between the two. */
type Delivery<Event = ChartEvent> = () => Event;

/** A function for each effect. What it returns goes, as an event, to the chart that emitted the effect. */
export type EffectHandlers<Effects> = {
  readonly [Type in keyof Effects]: (
    effect: Readonly<Effects[Type]> & { readonly address: string },
  ) =>
    | Outcome<AnswerTo<Effects[Type]>>
    | Promise<Outcome<AnswerTo<Effects[Type]>> | Delivery<AnswerTo<Effects[Type]>>>;
};

/** Only charts that have been altered into a cycle get this far without waiting for anything. */
const MAX_STEPS_WITHOUT_WAITING = 100_000;

export class Interpreter<Effects> {
  system: System = {};
  readonly #pending: (() => Step)[] = [];
  #draining = false;

  constructor(
    private readonly spec: Spec,
    private readonly handlers: EffectHandlers<Effects>,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** `first` is an event that was due before the chart began. It comes ahead of any outcome. */
  begin(chart: string, context: Values, first?: ChartEvent): void {
    this.#pending.push(() => this.spec.begin(chart, context));
    if (first) this.#pending.push(() => this.spec.step(this.system, chart, first));
    this.#drain();
  }

  send(address: string, event: EventBeside<Effects[keyof Effects]>): void {
    this.#deliver(address, event as ChartEvent);
  }

  #deliver(address: string, event: ChartEvent | Delivery): void {
    this.#pending.push(() =>
      this.spec.step(this.system, address, typeof event === 'function' ? event() : event),
    );
    this.#drain();
  }

  /** Like `send`, but ahead of any outcome that is waiting, so that a cancel comes before the next effect. */
  interrupt(address: string, event: ChartEvent): void {
    this.#pending.unshift(() => this.spec.step(this.system, address, event));
    this.#drain();
  }

  #drain(): void {
    if (this.#draining) return;
    this.#draining = true;
    try {
      for (let steps = 0, next = this.#pending.shift(); next; next = this.#pending.shift()) {
        if (++steps > MAX_STEPS_WITHOUT_WAITING) throw new Error('the charts cycle without end');
        this.#perform(next());
      }
    } catch (error) {
      this.#fail(error);
    } finally {
      this.#draining = false;
    }
  }

  #perform({ system, effects }: Step): void {
    this.system = system;
    for (const effect of effects) {
      const perform = this.handlers[effect.type as keyof Effects];
      if (!perform) throw new Error(`the runtime has no effect "${effect.type}"`);
      const report = (event: Outcome | Delivery): void =>
        event ? this.#deliver(effect.address, event) : undefined;
      const outcome = perform(effect as never) as Outcome | Promise<Outcome | Delivery>;
      if (outcome instanceof Promise) outcome.then(report, (error) => this.#fail(error));
      else report(outcome);
    }
  }

  #fail(error: unknown): void {
    this.#pending.length = 0;
    this.system = {};
    this.onError(error);
  }
}
