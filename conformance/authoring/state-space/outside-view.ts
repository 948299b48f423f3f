// The charts as they look from outside the runtime. An observable step is one move of the environment, with all that
// follows internally.
import type { Json } from '../../../schemas/generated/index.js';
import type { Environment } from '../../../spec/kit/environment.js';
import type { Effect, Spec } from '../../../spec/kit/step.js';
import {
  answersTo,
  isInternal,
  type Move,
  movesFrom,
  Numbering,
  originOf,
  type Position,
  play,
} from './moves.js';

const MAX_INTERNAL_MOVES = 200;

export interface ObservableStep {
  /** The environment's move, then the answers to internal effects. */
  readonly moves: readonly Move[];
  readonly transitions: readonly string[];
  /** As JSON, sorted: the effects of one step may come in any order. */
  readonly visible: readonly string[];
  readonly position: Position;
}

export interface GraphNode {
  readonly key: string;
  readonly position: Position;
  readonly depth: number;
  /** The last step of a shortest path here. */
  readonly arrival?: Edge;
  readonly edges: Edge[];
}

export interface Edge extends Omit<ObservableStep, 'position'> {
  readonly from: GraphNode;
  to: GraphNode;
}

export interface OutsideView {
  readonly environment: Environment;
  readonly numbering: Numbering;
  /** Breadth first, from the origin. */
  readonly nodes: readonly GraphNode[];
}

function visibleOf(environment: Environment, effect: Effect, memory: Json): Json | undefined {
  if (environment.visible) return environment.visible(effect, memory);
  return isInternal(environment, effect) ? undefined : effect;
}

/** Every observable step that begins with this move. `narrow` rules out some answers to an internal effect. */
export function observableSteps(
  spec: Spec,
  environment: Environment,
  from: Position,
  first: Move,
  narrow: (answers: Move[], earlier: readonly Move[]) => Move[] = (answers) => answers,
): ObservableStep[] {
  function after(soFar: ObservableStep, move: Move): ObservableStep[] {
    if (soFar.moves.length > MAX_INTERNAL_MOVES) throw new Error('the charts cycle without end');
    const { position, transitions, traceEntries } = play(spec, environment, soFar.position, move);
    const shown = traceEntries.flatMap(({ traceEntry, memory }) => {
      const seen =
        traceEntry.kind === 'effect' ? visibleOf(environment, traceEntry.effect, memory) : undefined;
      return seen === undefined ? [] : JSON.stringify(seen);
    });
    const observableStep = {
      moves: [...soFar.moves, move],
      transitions: [...soFar.transitions, ...transitions],
      visible: [...soFar.visible, ...shown].sort(),
      position,
    };
    const internal = position.inFlight.find((effect) => isInternal(environment, effect));
    if (!internal) return [observableStep];
    return narrow(answersTo(environment, internal, position.memory), observableStep.moves).flatMap((answer) =>
      after(observableStep, answer),
    );
  }
  return after({ moves: [], transitions: [], visible: [], position: from }, first);
}

/** The environment must be one that `check` passes: it is finite, and no step throws. */
export function outsideView(spec: Spec, environment: Environment): OutsideView {
  const numbering = new Numbering();
  const nodes = new Map<string, GraphNode>([
    ['', { key: '', position: originOf(environment), depth: 0, edges: [] }],
  ]);
  for (const from of nodes.values()) {
    for (const move of movesFrom(environment, from.position)) {
      for (const { position, ...observableStep } of observableSteps(spec, environment, from.position, move)) {
        const key = numbering.keyOf(position);
        const edge: Edge = { ...observableStep, from, to: from };
        edge.to = nodes.get(key) ?? { key, position, depth: from.depth + 1, arrival: edge, edges: [] };
        nodes.set(key, edge.to);
        from.edges.push(edge);
      }
    }
  }
  return { environment, numbering, nodes: [...nodes.values()] };
}

export const pathTo = ({ arrival }: GraphNode): Edge[] => (arrival ? [...pathTo(arrival.from), arrival] : []);
