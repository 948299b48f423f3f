// The settings and events, within stated bounds, that some charts are run with.
// `conformance check`, `generate` and `mutate` try all that it allows.
import type { Json, System } from '../../schemas/generated/index.js';
import type { ChartEvent } from './compile.js';
import type { Values } from './expression.js';
import type { Invariant } from './invariant.js';
import type { Effect } from './step.js';

export interface Addressed {
  readonly address: string;
  readonly event: ChartEvent;
}

export type TraceEntry =
  | { readonly kind: 'began'; readonly context: Values }
  | { readonly kind: 'effect'; readonly effect: Effect }
  /** `answers` is the effect whose outcome this is. An event from outside has none. */
  | ({ readonly kind: 'event'; readonly answers?: Effect } & Addressed);

/**
 * `Memory` is what the environment must know to stay consistent and finite, such as how many replies it has given.
 * It is part of every state, so forget whatever no longer matters.
 */
export interface Environment<Fact = unknown, Memory = Json> {
  readonly name: string;
  /** In words: what this environment varies, and how far. */
  readonly bounds: string;
  /** The root chart. */
  readonly chart: string;
  /** Each context that the root may begin with. */
  readonly beginnings: readonly Values[];
  readonly memory: Memory;
  remember(memory: Memory, traceEntry: TraceEntry): Memory;
  /**
   * Every event that may answer an effect; none if nothing answers it. An effect with outcomes is in flight
   * until it is answered or its chart has gone, and effects in flight are answered in every order.
   */
  outcomes(effect: Effect, memory: Memory): readonly ChartEvent[];
  /** Types of effect that a runtime answers by itself, internally and before any other outcome. */
  readonly internal?: readonly string[];
  /** Events that may come from outside now, whatever is in flight. */
  interruptions?(memory: Memory, system: System): readonly Addressed[];
  /** Types of event, such as a cancel, that the system must not need in order to reach an ending. */
  readonly escapes?: readonly string[];
  /** Whether the system may stay here for good. Every state must have a way to such a one. */
  isEnding(memory: Memory, system: System): boolean;
  /** What the invariants read. `memory` is as it was before the entry. */
  facts(traceEntry: TraceEntry, memory: Memory): readonly Fact[];
  readonly invariants: readonly Invariant<Fact>[];
  /**
   * What someone outside the runtime can tell of an effect, or undefined if nothing. A mutant that differs only
   * in the rest is equivalent. By default, all of every effect that is not internal.
   */
  visible?(effect: Effect, memory: Memory): Json | undefined;
}

export function environment<Fact, Memory extends Json>(definition: Environment<Fact, Memory>): Environment {
  return definition as unknown as Environment;
}
