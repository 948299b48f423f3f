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
  /** The memory of each invariant. */
  readonly folds: readonly Json[];
  /** The states that lead here, other than by an escape. */
  readonly sources: Visit[];
}

export interface Fault {
  readonly rule: string;
  readonly requirement?: string;
  readonly message: string;
  readonly trail: PathLink;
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

function fold(
  environment: Environment,
  before: readonly Json[],
  { traceEntries }: Played,
): { folds: Json[]; breaches: Omit<Fault, 'trail'>[] } {
  const facts = traceEntries.flatMap(({ traceEntry, memory }) => environment.facts(traceEntry, memory));
  const breaches: Omit<Fault, 'trail'>[] = [];
  const folds = environment.invariants.map(({ name, requirement, next }, index) => {
    let memory = before[index] ?? null;
    for (const fact of facts) {
      const outcome = next(memory, fact);
      if (outcome instanceof Breach) breaches.push({ rule: name, requirement, message: outcome.message });
      else memory = outcome;
    }
    return memory;
  });
  return { folds, breaches };
}

function firstWithNoWayOut(environment: Environment, visits: readonly Visit[]): Visit | undefined {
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
    folds: environment.invariants.map(({ initial }) => initial),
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
      const trail = { before, move };
      let played: Played;
      let folded: ReturnType<typeof fold>;
      try {
        played = play(spec, environment, before.position, move);
        folded = fold(environment, before.folds, played);
      } catch (error) {
        report({ rule: 'every step settles', message: messageOf(error), trail });
        continue;
      }
      steps++;
      for (const id of played.transitions) taken.add(id);
      const { folds, breaches } = folded;
      for (const breach of breaches) report({ ...breach, trail });
      const { position } = played;
      const key = `${numbering.keyOf(position)}|${folds.map((memory) => numbering.of(memory))}`;
      const known = seen.get(key);
      const sources = move.kind === 'event' && environment.escapes?.includes(move.event.type) ? [] : [before];
      if (known) known.sources.push(...sources);
      else seen.set(key, { before, move, position, folds, sources });
    }
  }

  const visits = [...seen.values()];
  const complete = seen.size <= maxStates;
  const trapped = complete && firstWithNoWayOut(environment, visits);
  if (trapped)
    report({
      rule: 'an ending is always reachable',
      message: 'no ending can be reached from here',
      trail: trapped,
    });
  return { visits: visits.slice(1), steps, complete, taken, faults: [...faults.values()] };
}
