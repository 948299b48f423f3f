// Follows one run's events through the charts. It keeps every position that the events so far allow, so the
// first event that leaves none is the first that the spec forbids.
import type { RunEvent, System } from '../../../schemas/generated/index.js';
import { spec } from '../../../spec/charts.js';
import type { Step } from '../../../spec/kit/step.js';
import type { ExternalEvent, LoopEffect } from '../../../spec/loop/signals.js';
import { parentEventsFor, unfundedAsFailed } from './children.js';
import { type Attempt, type Evidence, evidenceIn, type KnownSettings } from './evidence.js';
import { guessesFor, interruptionOf, sampledField } from './guesses.js';
import type { Entry, Run } from './read-log.js';
import { agrees, DECIDED_BY_CHARTS, DURING_A_REPLY, ENDS_A_TURN, type Report, reportsOf } from './reports.js';

export interface Forbidden extends Entry {
  /** What could have come in its place. */
  readonly allowed: readonly Report[];
}

/** The replay cannot tell whether the charts allow this event. */
export interface Undecided extends Entry {
  readonly reason: string;
}

interface Position {
  readonly system: System;
  /** Nothing more happens until these have been reported. */
  readonly unreported: readonly Report[];
  /** Effects that await their answers. */
  readonly open: readonly LoopEffect[];
}

const LOOP = 'loop';
const MAX_POSITIONS = 20_000;
const NO_ATTEMPT: Attempt = { calls: [] };

const distinct = <Value>(values: readonly Value[]): Value[] => [
  ...new Map(values.map((value) => [JSON.stringify(value), value])).values(),
];

class EventReplay {
  /** Some possibilities were left untried, so finding no explanation proves nothing. */
  gaveUp = false;
  #positions: Position[];
  #attempt = NO_ATTEMPT;
  readonly #attempts: Iterator<Attempt, undefined>;

  constructor(private readonly evidence: Evidence) {
    this.#attempts = evidence.attempts.values();
    this.#positions = distinct(
      evidence.settings.map((settings) => this.#after([], spec.begin(LOOP, settings))),
    );
  }

  /** Returns what could have come instead, if the event could not. */
  follow(event: RunEvent): Report[] | undefined {
    const next = this.#explanations(event);
    if (next.length === 0) return this.#allowed(event);
    this.#positions = next.flatMap((position) => this.#maybeSteered(position));
    if (event.kind === 'turn-started' || event.kind === 'turn-retried')
      this.#attempt = this.#attempts.next().value ?? NO_ATTEMPT;
    return undefined;
  }

  /** A log shows when a message was taken, and not when it came. */
  #maybeSteered(position: Position): Position[] {
    if (!this.evidence.isSteered) return [position];
    return [position, { ...position, system: spec.step(position.system, LOOP, { type: 'steer' }).system }];
  }

  #explanations(event: RunEvent): Position[] {
    const positions = this.#positions;
    if (DURING_A_REPLY.has(event.kind))
      return positions.filter(({ open }) => open.some(({ type }) => type === 'request-model'));
    if (event.kind === 'usage' || event.kind === 'cost')
      return this.#attempt[event.kind] === event ? positions : [];
    if (!DECIDED_BY_CHARTS.has(event.kind)) return positions;
    const found: Position[] = [];
    this.#explore(event, true, (position) => {
      const next = this.#maybeSteered(position).flatMap((each) => this.#reported(each, event));
      found.push(...next);
      return next.length > 0;
    });
    return distinct(found);
  }

  #allowed(event: RunEvent): Report[] {
    const reports: Report[] = [];
    this.#explore(event, false, ({ unreported, open }) => {
      const early = unreported.filter(({ kind }) => !ENDS_A_TURN.has(kind));
      reports.push(
        ...(early.length > 0 ? early : unreported),
        ...(unreported.length > 0 ? [] : open.flatMap((effect) => this.#hookReport(effect) ?? [])),
      );
      return false;
    });
    return distinct(reports);
  }

  /** Visits what can be reached with nothing reported, and goes no further where `visit` returns true. */
  #explore(event: RunEvent, mayInterrupt: boolean, visit: (position: Position) => boolean): void {
    const interruption = mayInterrupt ? interruptionOf(this.evidence) : undefined;
    const reached = new Map(this.#positions.map((position) => [JSON.stringify(position), position]));
    for (const position of reached.values()) {
      if (reached.size > MAX_POSITIONS) {
        this.gaveUp = true;
        return;
      }
      if (visit(position) || position.unreported.length > 0) continue;
      const wantsAnswer = position.system[LOOP]?.context.wants_answer === true;
      const further = position.open
        .filter((effect) => !mayInterrupt || position.open.length === 1 || this.#bearsOn(effect, event))
        .flatMap((effect) =>
          guessesFor(effect, this.#attempt, wantsAnswer, this.evidence).map((guess) =>
            this.#answered(position, effect, guess),
          ),
        );
      if (interruption)
        further.push(this.#after(position.open, spec.step(position.system, LOOP, interruption)));
      for (const next of further) reached.set(JSON.stringify(next), next);
    }
  }

  /** Of several tools, one is taken to finish only when an event about it comes. Trying every order would cost 2^n. */
  #bearsOn(effect: LoopEffect, event: RunEvent): boolean {
    return (
      effect.type !== 'run-tool' ||
      ('call_id' in event && event.call_id === this.#attempt.calls[effect.call]?.id)
    );
  }

  #hookReport(effect: LoopEffect): Report | undefined {
    if (effect.type !== 'call-hook') return undefined;
    return {
      kind: 'hook-ran',
      point: effect.point,
      ...(effect.call !== null && { call_id: this.#attempt.calls[effect.call]?.id }),
    };
  }

  #reported(position: Position, event: RunEvent): Position[] {
    const { system, unreported, open } = position;
    if (event.kind === 'delegate-started' || event.kind === 'delegated') {
      if (
        unreported.length > 0 ||
        !open.some((effect) => effect.type === 'run-tool' && this.#bearsOn(effect, event))
      )
        return [];
      const parentEvents = event.kind === 'delegated' ? parentEventsFor(event.event) : [];
      return parentEvents.length > 0
        ? parentEvents.map((parentEvent) => this.#after(open, spec.step(system, LOOP, parentEvent)))
        : [position];
    }
    if (event.kind === 'hook-ran') {
      const asked = open.find(
        (effect) => effect.type === 'call-hook' && agrees(this.#hookReport(effect), event),
      );
      return asked && unreported.length === 0
        ? [this.#answered(position, asked, { type: 'hook.answered', decision: event.decision })]
        : [];
    }
    const matched = unreported.find((report) => agrees(report, event));
    if (!matched || (ENDS_A_TURN.has(event.kind) && unreported.length > 1)) return [];
    return [{ ...position, unreported: unreported.filter((report) => report !== matched) }];
  }

  #answered({ system, open }: Position, asked: LoopEffect, answer: ExternalEvent): Position {
    const others = open.filter((effect) => effect !== asked);
    return this.#after(others, spec.step(system, asked.address, answer));
  }

  #after(open: readonly LoopEffect[], { system, effects }: Step): Position {
    const emitted = effects as readonly unknown[] as LoopEffect[];
    const isQuestion = (effect: LoopEffect): boolean =>
      effect.type === 'call-hook' || guessesFor(effect, this.#attempt, false, this.evidence).length > 0;
    const isOver = emitted.some(({ type }) => type === 'finish');
    return {
      system,
      unreported: emitted.flatMap((effect) => reportsOf(effect, this.#attempt)),
      open: isOver ? [] : [...open, ...emitted.filter(isQuestion)].filter(({ address }) => address in system),
    };
  }
}

/** The runtime itself broke down, which no chart foresees and which may happen at any step. */
const isBreakdown = (event: RunEvent): boolean =>
  event.kind === 'finished' &&
  event.stop.kind === 'failed' &&
  ['environment', 'config'].includes(event.stop.cause ?? '');

export function firstUnexplained(run: Run, known: KnownSettings): Forbidden | Undecided | undefined {
  const [{ event: opening }] = run;
  if (opening.kind !== 'started' && opening.kind !== 'refused')
    return { ...run[0], allowed: [{ kind: 'started' }, { kind: 'refused' }] };
  const evidence = evidenceIn(
    run.map(({ event }) => unfundedAsFailed(event)),
    known,
  );
  const replay = new EventReplay(evidence);
  let isOver = false;
  for (const entry of run) {
    if (isOver) return { ...entry, allowed: [] };
    isOver = entry.event.kind === 'finished' || entry.event.kind === 'refused';
    const allowed = isBreakdown(entry.event) ? undefined : replay.follow(unfundedAsFailed(entry.event));
    if (!allowed) continue;
    if (replay.gaveUp) return { ...entry, reason: `the replay gave up after ${MAX_POSITIONS} possibilities` };
    const field = sampledField(evidence);
    return field ? { ...entry, reason: `a log does not show ${field}` } : { ...entry, allowed };
  }
  return undefined;
}
