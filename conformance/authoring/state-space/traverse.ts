// Visits every state of one environment, breadth first, so that the first path found to anything is a shortest one.

import type { Json } from '../../../schemas/generated/index.js';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import type { Environment } from '../../../spec/kit/environment.js';
import { Breach } from '../../../spec/kit/invariant.js';
import type { Spec } from '../../../spec/kit/step.js';
import { movesFrom, Numbering, originOf, type Played, type Position, play } from './moves.js';
import type { PathLink } from './path.js';

const DEFAULT_MAX_STATES = 100_000;

export interface Visit extends PathLink {
  readonly position: Position;
  /** The state of each invariant. */
  readonly invariantStates: readonly Json[];
  /** The states that lead here, other than by one of the environment's `escapes`, such as a cancel. */
  readonly sources: Visit[];
}

export interface Fault {
  readonly rule: string;
  readonly requirement?: string;
  readonly message: string;
  /** The last link of a shortest path to it. */
  readonly end: PathLink;
}

export interface Traversal {
  readonly visits: readonly Visit[];
  readonly steps: number;
  /** False if it stopped at the most states allowed. */
  readonly complete: boolean;
  readonly taken: ReadonlySet<string>;
  /** The first of each rule. */
  readonly faults: readonly Fault[];
}

function stepInvariants(
  environment: Environment,
  before: readonly Json[],
  { traceEntries }: Played,
): { invariantStates: Json[]; breaches: Omit<Fault, 'end'>[] } {
  const facts = traceEntries.flatMap(({ traceEntry, memory }) => environment.facts(traceEntry, memory));
  const breaches: Omit<Fault, 'end'>[] = [];
  const invariantStates = environment.invariants.map(({ name, requirement, next }, index) => {
    let memory = before[index] ?? null;
    for (const fact of facts) {
      const outcome = next(memory, fact);
      if (outcome instanceof Breach) breaches.push({ rule: name, requirement, message: outcome.message });
      else memory = outcome;
    }
    return memory;
  });
  return { invariantStates, breaches };
}

function firstThatCannotEnd(environment: Environment, visits: readonly Visit[]): Visit | undefined {
  const canEnd = new Set(
    visits.filter(({ move, position }) => move && environment.isEnding(position.memory, position.system)),
  );
  for (const { sources } of canEnd) for (const source of sources) canEnd.add(source);
  return visits.find((visit) => visit.move && !canEnd.has(visit));
}

export function traverse(spec: Spec, environment: Environment, maxStates = DEFAULT_MAX_STATES): Traversal {
  const numbering = new Numbering();
  const origin = {
    position: originOf(environment),
    invariantStates: environment.invariants.map(({ initial }) => initial),
    sources: [],
  };
  const seen = new Map<string, Visit>([['', origin]]);
  const taken = new Set<string>();
  const faults = new Map<string, Fault>();
  const report = (fault: Fault): unknown => faults.has(fault.rule) || faults.set(fault.rule, fault);
  let steps = 0;

  for (const before of seen.values()) {
    if (seen.size > maxStates) break;
    for (const move of movesFrom(environment, before.position)) {
      const end = { before, move };
      let played: Played;
      let checked: ReturnType<typeof stepInvariants>;
      try {
        played = play(spec, environment, before.position, move);
        checked = stepInvariants(environment, before.invariantStates, played);
      } catch (error) {
        report({ rule: 'every step settles', message: messageOf(error), end });
        continue;
      }
      steps++;
      for (const id of played.transitions) taken.add(id);
      const { invariantStates, breaches } = checked;
      for (const breach of breaches) report({ ...breach, end });
      const { position } = played;
      const key = `${numbering.keyOf(position)}|${invariantStates.map((memory) => numbering.of(memory))}`;
      const known = seen.get(key);
      const sources = move.kind === 'event' && environment.escapes?.includes(move.event.type) ? [] : [before];
      if (known) known.sources.push(...sources);
      else seen.set(key, { before, move, position, invariantStates, sources });
    }
  }

  const visits = [...seen.values()];
  const complete = seen.size <= maxStates;
  const stuck = complete && firstThatCannotEnd(environment, visits);
  if (stuck)
    report({
      rule: 'an ending is always reachable',
      message: 'no ending can be reached from here',
      end: stuck,
    });
  return { visits: visits.slice(1), steps, complete, taken, faults: [...faults.values()] };
}
