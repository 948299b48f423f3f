// A position (the state of the charts and of their environment together), and the moves that lead on from it.
import type { ChartState, Json, System } from '../../../schemas/generated/index.js';
import type { Environment, TraceEntry } from '../../../spec/kit/environment.js';
import type { Effect, Spec } from '../../../spec/kit/step.js';

export interface Position {
  readonly system: System;
  /** Effects that await an answer. */
  readonly inFlight: readonly Effect[];
  readonly memory: Json;
}

/** What the environment does. The charts reply with effects. */
export type Move = Exclude<TraceEntry, { kind: 'effect' }>;

export interface Played {
  readonly position: Position;
  readonly transitions: readonly string[];
  readonly effects: readonly Effect[];
  /** The move and then its effects, each with the environment's memory from before it. */
  readonly traceEntries: readonly { readonly traceEntry: TraceEntry; readonly memory: Json }[];
}

export const originOf = (environment: Environment): Position => ({
  system: {},
  inFlight: [],
  memory: environment.memory,
});

export const isInternal = (environment: Environment, { type }: Effect): boolean =>
  environment.internal?.includes(type) ?? false;

export function answersTo(environment: Environment, effect: Effect, memory: Json): Move[] {
  const { address } = effect;
  return environment
    .outcomes(effect, memory)
    .map((event) => ({ kind: 'event', address, event, answers: effect }));
}

export function movesFrom(environment: Environment, { system, inFlight, memory }: Position): Move[] {
  if (!(environment.chart in system))
    return environment.beginnings.map((context) => ({ kind: 'began', context }));
  const internal = inFlight.find((effect) => isInternal(environment, effect));
  return [
    ...(internal ? [internal] : inFlight).flatMap((effect) => answersTo(environment, effect, memory)),
    ...(environment.interruptions?.(memory, system) ?? []).map((sent): Move => ({ kind: 'event', ...sent })),
  ];
}

export function play(spec: Spec, environment: Environment, from: Position, move: Move): Played {
  const { system, effects, transitions } =
    move.kind === 'began'
      ? spec.begin(environment.chart, move.context)
      : spec.step(from.system, move.address, move.event);
  const traceEntries: Played['traceEntries'][number][] = [{ traceEntry: move, memory: from.memory }];
  let memory = environment.remember(from.memory, move);
  const inFlight = from.inFlight.filter((effect) => move.kind === 'began' || effect !== move.answers);
  for (const effect of effects) {
    const traceEntry: TraceEntry = { kind: 'effect', effect };
    traceEntries.push({ traceEntry, memory });
    memory = environment.remember(memory, traceEntry);
    if (environment.outcomes(effect, memory).length > 0) inFlight.push(effect);
  }
  const position = { system, inFlight: inFlight.filter(({ address }) => address in system), memory };
  return { position, transitions, effects, traceEntries };
}

/** Gives equal values equal numbers. Most of a position is shared with the one before, and is not read again. */
export class Numbering {
  readonly #byText = new Map<string, string>();
  readonly #byIdentity = new WeakMap<object, string>();

  of(value: Json | ChartState): string {
    if (value === null || typeof value !== 'object') return JSON.stringify(value);
    const known = this.#byIdentity.get(value);
    if (known !== undefined) return known;
    const text = JSON.stringify(value);
    const number = this.#byText.get(text) ?? `#${this.#byText.size}`;
    this.#byText.set(text, number);
    this.#byIdentity.set(value, number);
    return number;
  }

  keyOf({ system, inFlight, memory }: Position): string {
    const charts = Object.entries(system).map(([address, state]) => `${address}${this.of(state)}`);
    return `${charts.sort()}|${inFlight.map((effect) => this.of(effect)).sort()}|${this.of(memory)}`;
  }
}
