// Chooses paths through the charts until every transition that a fixture can bring about is on one.
import type { Chart, FixtureHeader, Transition } from '../../../schemas/generated/index.js';
import { requirementOf } from '../../../spec/catalogue.js';
import { transitionsOf } from '../../../spec/kit/define.js';
import type { Environment } from '../../../spec/kit/environment.js';
import type { Spec } from '../../../spec/kit/step.js';
import { type Edge, type GraphNode, type OutsideView, outsideView } from '../state-space/outside-view.js';
import { retrace } from '../state-space/path.js';
import { GENERATED } from '../state-space/selection.js';
import type { Generator } from './generator.js';

export interface Generation {
  /** Each with the transitions that it is there for. */
  readonly fixtures: readonly { readonly fixture: FixtureHeader; readonly covers: readonly string[] }[];
  readonly notCovered: readonly { readonly transition: string; readonly reason: string }[];
  readonly chartsWithoutGenerator: readonly string[];
}

const NEEDS_INTERNAL_TIMING = 'it needs an event in the middle of a step that the runtime takes internally';

interface Route {
  readonly environment: Environment;
  readonly generator: Generator;
  readonly edges: readonly Edge[];
}

/** A shortest path from `start` to each node, nearest first. */
function* pathsFrom(start: GraphNode, isPossible: (edge: Edge) => boolean): Iterable<[GraphNode, Edge[]]> {
  const paths = new Map<GraphNode, Edge[]>([[start, []]]);
  for (const [node, path] of paths) {
    yield [node, path];
    for (const edge of node.edges)
      if (!paths.has(edge.to) && isPossible(edge)) paths.set(edge.to, [...path, edge]);
  }
}

/** For each transition, a short route that takes it and then ends. */
function routesIn({ environment, nodes: [origin] }: OutsideView, generator: Generator): Map<string, Route> {
  const isPossible = (edge: Edge): boolean => !generator.obstacle(edge);
  const isUninterrupted = (edge: Edge): boolean =>
    isPossible(edge) &&
    !edge.moves.some((move) => move.kind === 'event' && environment.escapes?.includes(move.event.type));
  function ending(from: GraphNode): Edge[] | undefined {
    for (const [{ position }, path] of pathsFrom(from, isUninterrupted))
      if (environment.isEnding(position.memory, position.system)) return path;
    return undefined;
  }
  const routes = new Map<string, Route>();
  for (const [node, path] of origin ? pathsFrom(origin, isPossible) : []) {
    for (const edge of node.edges) {
      const fresh = edge.transitions.filter((id) => !routes.has(id));
      const rest = fresh.length > 0 && isPossible(edge) && ending(edge.to);
      if (rest)
        for (const id of fresh) routes.set(id, { environment, generator, edges: [...path, edge, ...rest] });
    }
  }
  return routes;
}

function reasonFor(id: string, view: OutsideView, generator: Generator): string | undefined {
  const edge = view.nodes.flatMap(({ edges }) => edges).find(({ transitions }) => transitions.includes(id));
  for (let at = edge; at; at = at.from.arrival) {
    const reason = generator.obstacle(at);
    if (reason) return reason;
  }
  return edge && 'no fixture can go on from it to an ending';
}

function headerFor({ id, guard, meta }: Transition, { capability, requirement }: Generator): FixtureHeader {
  const [, state, trigger] = /^([^:]*):([^[]*)/.exec(id) ?? [];
  const words = (text: string): string => text.replace(/[A-Z]/g, ' $&').toLowerCase();
  const needs = new Set(meta.requirements.map((cited) => requirementOf(cited).capability));
  needs.delete('core');
  return {
    id: `${GENERATED}/${words(id.replace(':always[', ':')).replace(/\W+/g, '-').replace(/-$/, '')}`,
    title: `The path on which ${state} ${trigger === 'always' ? 'moves on' : `receives ${trigger}`}${guard ? ` by its gate "${words(guard)}"` : ''}`,
    capability,
    needs: needs.size > 0 ? [...needs] : undefined,
    requirements: [...new Set([requirement, ...meta.requirements])],
  };
}

export function generate(
  spec: Spec,
  environments: readonly Environment[],
  generators: readonly Generator[],
): Generation {
  const sources = generators.flatMap((generator) =>
    environments
      .filter(({ chart }) => chart === generator.chart)
      .map((environment) => ({ generator, view: outsideView(spec, environment) })),
  );
  const routes = new Map<string, Route>();
  for (const [id, route] of sources.flatMap(({ view, generator }) => [...routesIn(view, generator)])) {
    // A chart that two chapters share, such as `approval`, is left to the first.
    const known = routes.get(id);
    if (!known || (known.generator === route.generator && route.edges.length < known.edges.length))
      routes.set(id, route);
  }

  const transitions = spec.charts.flatMap(({ config }) => transitionsOf(config));
  const takenOn = ({ edges }: Route): Set<string> => new Set(edges.flatMap((edge) => edge.transitions));
  const candidates = transitions.flatMap((transition) => {
    const route = routes.get(transition.id);
    return route ? { transition, route, taken: takenOn(route) } : [];
  });
  // The longest first, since each covers shorter ones. A fixture is named for the rarest transition on it.
  const routesTaking = (id: string): number =>
    candidates.filter(({ route, taken }) => route.generator === routes.get(id)?.generator && taken.has(id))
      .length;
  candidates.sort(
    (one, other) =>
      generators.indexOf(one.route.generator) - generators.indexOf(other.route.generator) ||
      other.taken.size - one.taken.size ||
      routesTaking(one.transition.id) - routesTaking(other.transition.id),
  );
  const covered = new Set<string>();
  const fixtures = candidates.flatMap(({ transition, route: { environment, generator, edges }, taken }) => {
    if (covered.has(transition.id)) return [];
    const covers = [...taken].filter((id) => !covered.has(id));
    for (const id of covers) covered.add(id);
    const path = [
      ...retrace(
        spec,
        environment,
        edges.flatMap(({ moves }) => moves),
      ),
    ];
    return { fixture: generator.write(headerFor(transition, generator), path), covers };
  });

  const reachable = new Set(
    sources.flatMap(({ view }) =>
      view.nodes.flatMap(({ edges }) => edges.flatMap((edge) => edge.transitions)),
    ),
  );
  const isReached = ({ config }: Chart): boolean => transitionsOf(config).some(({ id }) => reachable.has(id));
  const notCovered = spec.charts
    .filter(isReached)
    .flatMap(({ config }) => transitionsOf(config))
    .filter(({ id }) => !covered.has(id))
    .map(({ id }) => ({
      transition: id,
      reason:
        sources.map(({ view, generator }) => reasonFor(id, view, generator)).find(Boolean) ??
        NEEDS_INTERNAL_TIMING,
    }));
  const chartsWithoutGenerator = spec.charts.filter((chart) => !isReached(chart)).map(({ name }) => name);
  return { fixtures, notCovered, chartsWithoutGenerator };
}
