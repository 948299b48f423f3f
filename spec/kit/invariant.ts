import type { Json } from '../../schemas/generated/index.js';
import type { Severity } from './requirement.js';

/** Returned in place of the next memory: the trace has just broken the requirement. */
export class Breach {
  constructor(readonly message: string) {}
}

/**
 * A property of a trace, written as a fold over its facts. The memory is small JSON, so the model
 * checker can carry it beside a system and still recognise a state that it has seen.
 */
export interface Invariant<Fact, Memory = Json> {
  readonly name: string;
  readonly requirement: string;
  /** The harm of a breach, if it is not the requirement's. */
  readonly severity?: Severity;
  readonly initial: Memory;
  next(memory: Memory, fact: Fact): Memory | Breach;
}

export function invariant<Fact, Memory extends Json>(definition: Invariant<Fact, Memory>): Invariant<Fact> {
  return definition as unknown as Invariant<Fact>;
}

export function firstBreach<Fact>(
  { initial, next }: Invariant<Fact>,
  trace: readonly Fact[],
): { readonly fact: Fact; readonly message: string } | undefined {
  let memory = initial;
  for (const fact of trace) {
    const outcome = next(memory, fact);
    if (outcome instanceof Breach) return { fact, message: outcome.message };
    memory = outcome;
  }
  return undefined;
}
