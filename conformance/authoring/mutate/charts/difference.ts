// Runs a mutant beside the original, until someone outside could tell them apart.
import { messageOf } from '../../../../schemas/load/diagnostic.js';
import { createSpec, type Effect, type Spec } from '../../../../spec/kit/step.js';
import { answersTo, type Move, type Position } from '../../state-space/moves.js';
import {
  type Edge,
  type GraphNode,
  type ObservableStep,
  type OutsideView,
  observableSteps,
  wayTo,
} from '../../state-space/outside-view.js';
import { describePath } from '../../state-space/path.js';
import { type ChartMutant, chartsWith } from './mutants.js';

const MAX_PAIRS = 20_000;

export interface Difference {
  /** The environment's name. */
  readonly walk: string;
  /** A shortest one, as the original goes. */
  readonly path: readonly string[];
  /** What only the one or the other shows at its last move. */
  readonly original: readonly string[];
  readonly mutant: readonly string[];
}

/** Where the original and the mutant are, after the same moves. */
interface Pair {
  readonly place: GraphNode;
  readonly position: Position;
  readonly edges: readonly Edge[];
  way(): Edge[];
}

const questionOf = (effect: Effect | undefined): string => JSON.stringify({ ...effect, address: undefined });
const asked = (move: Move): string => questionOf(move.kind === 'event' ? move.answers : undefined);
const told = (move: Move): string => JSON.stringify(move.kind === 'event' && move.event);
const beyond = (one: readonly string[], other: readonly string[]): string[] =>
  one.filter((item, index) => index - one.indexOf(item) >= other.filter((each) => each === item).length);

/** The mutant's steps along this edge: where it asks what the original asked, it gets the same answer. */
function alongside(
  spec: Spec,
  { environment }: OutsideView,
  from: Position,
  { moves }: Edge,
): ObservableStep[] {
  const [first, ...internal] = moves;
  if (!first) return [];
  const own =
    first.kind === 'event' &&
    first.answers &&
    from.inFlight.find((effect) => questionOf(effect) === asked(first));
  return observableSteps(
    spec,
    environment,
    from,
    own ? { ...first, address: own.address, answers: own } : first,
    (answers, earlier) => {
      const question = answers[0] && asked(answers[0]);
      const times = earlier.filter((move) => asked(move) === question).length;
      const matching = internal.filter((move) => asked(move) === question);
      const same = matching[times] ?? matching.at(-1);
      return same ? answers.filter((answer) => told(answer) === told(same)) : answers;
    },
  );
}

/** Answers that only the mutant still waits for. The original lets them pass. */
function strayEdges({ environment }: OutsideView, place: GraphNode, { inFlight, memory }: Position): Edge[] {
  const awaited = place.position.inFlight.map(questionOf);
  return inFlight
    .filter((effect) => !awaited.includes(questionOf(effect)))
    .flatMap((effect) => answersTo(environment, effect, memory))
    .map((move) => ({ moves: [move], transitions: [], visible: [], from: place, to: place }));
}

/** Until a step meets the alteration the two are one, so the search starts at each such step. */
function startingPairs({ places }: OutsideView, { near, diffuse, chart }: ChartMutant): Pair[][] {
  const isPresent = ({ position }: GraphNode): boolean =>
    Object.values(position.system).some((state) => state.chart === chart.name);
  const isOwn = (id: string): boolean => id.startsWith(`${chart.name}.`) || id.startsWith(`${chart.name}:`);
  const meets = ({ transitions, from, to }: Edge): boolean =>
    diffuse
      ? isPresent(from) || isPresent(to) || transitions.some(isOwn)
      : transitions.some((id) => near.includes(id));
  const byDepth: Pair[][] = [];
  for (const place of places) {
    const edges = place.edges.filter(meets);
    byDepth[place.depth] ??= [];
    if (edges.length > 0)
      byDepth[place.depth]?.push({ place, position: place.position, edges, way: () => wayTo(place) });
  }
  return byDepth;
}

type Found = Pick<Difference, 'original' | 'mutant'> & { readonly way: Edge[] };

function search(view: OutsideView, mutant: ChartMutant, spec: Spec, maxLength: number): Found | undefined {
  const byDepth = startingPairs(view, mutant);
  const seen = new Set<string>();
  for (let depth = 0; depth < Math.min(byDepth.length, maxLength); depth++) {
    for (const pair of byDepth[depth] ?? []) {
      for (const edge of pair.edges) {
        const way = (): Edge[] => [...pair.way(), edge];
        let taken: ObservableStep[];
        try {
          if (seen.size > MAX_PAIRS)
            throw new Error(`undecided: the search gave up after ${MAX_PAIRS} states`);
          taken = alongside(spec, view, pair.position, edge);
        } catch (error) {
          return { way: way(), original: edge.visible, mutant: [messageOf(error)] };
        }
        for (const { visible, position } of taken) {
          if (visible.join() !== edge.visible.join())
            return {
              way: way(),
              original: beyond(edge.visible, visible),
              mutant: beyond(visible, edge.visible),
            };
          const { to: place } = edge;
          const key = view.numbering.keyOf(position);
          if (key === place.key || seen.has(`${place.key}\n${key}`)) continue;
          seen.add(`${place.key}\n${key}`);
          byDepth[depth + 1] ??= [];
          byDepth[depth + 1]?.push({
            place,
            position,
            way,
            edges: [...place.edges, ...strayEdges(view, place, position)],
          });
        }
      }
    }
  }
  return undefined;
}

/** Undefined if no environment shows one. */
export function firstDifference(
  original: Spec,
  views: readonly OutsideView[],
  mutant: ChartMutant,
): Difference | undefined {
  const spec = createSpec(chartsWith(original.charts, mutant));
  let best: (Found & { view: OutsideView }) | undefined;
  for (const view of views) {
    const found = search(view, mutant, spec, (best?.way.length ?? Infinity) - 1);
    if (found) best = { ...found, view };
  }
  if (!best) return undefined;
  const { view, way, ...shown } = best;
  const moves = way.flatMap((edge) => edge.moves);
  return { walk: view.environment.name, path: describePath(original, view.environment, moves), ...shown };
}
