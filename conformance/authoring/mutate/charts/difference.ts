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
  pathTo,
} from '../../state-space/outside-view.js';
import { describePath } from '../../state-space/path.js';
import { type ChartMutant, chartsWith } from './mutants.js';

const MAX_PAIRS = 20_000;

export interface Difference {
  /** The environment's name. */
  readonly walk: string;
  /** A shortest path to it, on the original. */
  readonly path: readonly string[];
  /** The effects of the last move that only the original shows, and those that only the mutant does. */
  readonly original: readonly string[];
  readonly mutant: readonly string[];
}

/** Where the original and the mutant are, after the same moves. */
interface Pair {
  readonly node: GraphNode;
  readonly position: Position;
  readonly edges: readonly Edge[];
  edgePath(): Edge[];
}

const questionOf = (effect: Effect | undefined): string => JSON.stringify({ ...effect, address: undefined });
const questionAnsweredBy = (move: Move): string =>
  questionOf(move.kind === 'event' ? move.answers : undefined);
const eventOf = (move: Move): string => JSON.stringify(move.kind === 'event' && move.event);
/** The items of one that the other lacks, counting repeats. */
const without = (one: readonly string[], other: readonly string[]): string[] =>
  one.filter((item, index) => index - one.indexOf(item) >= other.filter((each) => each === item).length);

/** The mutant's steps along this edge: where it asks what the original asked, it gets the same answer. */
function mutantSteps(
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
    from.inFlight.find((effect) => questionOf(effect) === questionAnsweredBy(first));
  return observableSteps(
    spec,
    environment,
    from,
    own ? { ...first, address: own.address, answers: own } : first,
    (answers, earlier) => {
      const question = answers[0] && questionAnsweredBy(answers[0]);
      const times = earlier.filter((move) => questionAnsweredBy(move) === question).length;
      const matching = internal.filter((move) => questionAnsweredBy(move) === question);
      const same = matching[times] ?? matching.at(-1);
      return same ? answers.filter((answer) => eventOf(answer) === eventOf(same)) : answers;
    },
  );
}

/** Answers that only the mutant still waits for. The original ignores them. */
function mutantOnlyEdges(
  { environment }: OutsideView,
  node: GraphNode,
  { inFlight, memory }: Position,
): Edge[] {
  const awaited = node.position.inFlight.map(questionOf);
  return inFlight
    .filter((effect) => !awaited.includes(questionOf(effect)))
    .flatMap((effect) => answersTo(environment, effect, memory))
    .map((move) => ({ moves: [move], transitions: [], visible: [], from: node, to: node }));
}

/** The two agree until a step reaches the alteration, so the search starts at each such step. */
function startingPairs(
  { nodes }: OutsideView,
  { transitions: altered, mayChangeAnyStep, chart }: ChartMutant,
): Pair[][] {
  const isPresent = ({ position }: GraphNode): boolean =>
    Object.values(position.system).some((state) => state.chart === chart.name);
  const isOwn = (id: string): boolean => id.startsWith(`${chart.name}.`) || id.startsWith(`${chart.name}:`);
  const reachesAlteration = ({ transitions, from, to }: Edge): boolean =>
    mayChangeAnyStep
      ? isPresent(from) || isPresent(to) || transitions.some(isOwn)
      : transitions.some((id) => altered.includes(id));
  const byDepth: Pair[][] = [];
  for (const node of nodes) {
    const edges = node.edges.filter(reachesAlteration);
    byDepth[node.depth] ??= [];
    if (edges.length > 0)
      byDepth[node.depth]?.push({ node, position: node.position, edges, edgePath: () => pathTo(node) });
  }
  return byDepth;
}

type Found = Pick<Difference, 'original' | 'mutant'> & { readonly edgePath: Edge[] };

function search(view: OutsideView, mutant: ChartMutant, spec: Spec, maxLength: number): Found | undefined {
  const byDepth = startingPairs(view, mutant);
  const seen = new Set<string>();
  for (let depth = 0; depth < Math.min(byDepth.length, maxLength); depth++) {
    for (const pair of byDepth[depth] ?? []) {
      for (const edge of pair.edges) {
        const edgePath = (): Edge[] => [...pair.edgePath(), edge];
        let taken: ObservableStep[];
        try {
          if (seen.size > MAX_PAIRS)
            throw new Error(`undecided: the search gave up after ${MAX_PAIRS} states`);
          taken = mutantSteps(spec, view, pair.position, edge);
        } catch (error) {
          return { edgePath: edgePath(), original: edge.visible, mutant: [messageOf(error)] };
        }
        for (const { visible, position } of taken) {
          if (visible.join() !== edge.visible.join())
            return {
              edgePath: edgePath(),
              original: without(edge.visible, visible),
              mutant: without(visible, edge.visible),
            };
          const { to: node } = edge;
          const key = view.numbering.keyOf(position);
          if (key === node.key || seen.has(`${node.key}\n${key}`)) continue;
          seen.add(`${node.key}\n${key}`);
          byDepth[depth + 1] ??= [];
          byDepth[depth + 1]?.push({
            node,
            position,
            edgePath,
            edges: [...node.edges, ...mutantOnlyEdges(view, node, position)],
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
    const found = search(view, mutant, spec, (best?.edgePath.length ?? Infinity) - 1);
    if (found) best = { ...found, view };
  }
  if (!best) return undefined;
  const { view, edgePath, ...shown } = best;
  const moves = edgePath.flatMap((edge) => edge.moves);
  return { walk: view.environment.name, path: describePath(original, view.environment, moves), ...shown };
}
