// A path through an environment, in words.
import type { Json, ReplayedStep } from '../../../schemas/generated/index.js';
import type { Environment } from '../../../spec/kit/environment.js';
import type { Effect, Spec } from '../../../spec/kit/step.js';
import { type Move, originOf, type Played, play } from './moves.js';

/** The last move of a path, and the path before it. */
export interface PathLink {
  readonly move?: Move;
  readonly before?: PathLink;
}

export function movesOf(end: PathLink): Move[] {
  const moves: Move[] = [];
  for (let at: PathLink | undefined = end; at?.move; at = at.before) moves.push(at.move);
  return moves.reverse();
}

/** Plays a path again, to see what the charts did along it. */
export function* retrace(spec: Spec, environment: Environment, moves: readonly Move[]): Generator<Played> {
  let position = originOf(environment);
  for (const move of moves) {
    const answered = move.kind === 'event' && JSON.stringify(move.answers);
    const answers = position.inFlight.find((effect) => JSON.stringify(effect) === answered);
    const played = play(spec, environment, position, move.kind === 'event' ? { ...move, answers } : move);
    position = played.position;
    yield played;
  }
}

export const stepsOf = ({ chart }: Environment, moves: readonly Move[]): ReplayedStep[] =>
  moves.map((move) =>
    move.kind === 'began'
      ? { run: 0, chart, context: move.context }
      : { run: 0, address: move.address, event: move.event },
  );

function named(name: string, fields: Readonly<Record<string, Json | undefined>>): string {
  const shown = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  return [name, ...shown.map(([field, value]) => `${field}=${JSON.stringify(value)}`)].join(' ');
}

const describeEffect = ({ type, address: _address, ...fields }: Effect): string => named(type, fields);

function describeMove(spec: Spec, environment: Environment, move: Move): string {
  if (move.kind === 'event') {
    const { type, ...fields } = move.event;
    return named(`${move.address} receives ${type}`, fields);
  }
  const defaults = spec.charts.find(({ name }) => name === environment.chart)?.config.context ?? {};
  const changed = Object.entries(move.context).filter(([field, value]) => value !== defaults[field]);
  return named(`${environment.chart} begins`, Object.fromEntries(changed));
}

/** A line for each move, and an indented one for each effect. */
export function describePath(spec: Spec, environment: Environment, moves: readonly Move[]): string[] {
  const blocks = moves.map((move) => [describeMove(spec, environment, move)]);
  let index = 0;
  try {
    for (const { effects } of retrace(spec, environment, moves))
      blocks[index++]?.push(...effects.map((effect) => `  → ${describeEffect(effect)}`));
  } catch {
    // The path may be one that ends in a step that throws. Its last move is then shown with no effects.
  }
  return blocks.flat();
}
