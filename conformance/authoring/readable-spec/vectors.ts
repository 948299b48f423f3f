// The test vectors of the charts: runs, with what each step gives, as plain JSON.
import { isDeepStrictEqual } from 'node:util';
import type {
  Json,
  StepExample,
  StepVector,
  StepVectors,
  System,
  VectorStep,
} from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { spec } from '../../../spec/charts.js';
import { mapValues } from '../../../spec/kit/define.js';
import type { Environment } from '../../../spec/kit/environment.js';
import type { Step } from '../../../spec/kit/step.js';
import { loopEnvironments } from '../../../spec/loop/environments/index.js';
import { packEnvironments } from '../../../spec/packs/environments.js';
import { ruleEnvironments } from '../../../spec/rule-repair/environments.js';
import { signals } from '../../../spec/signals.js';
import { loadExamples, playExample } from '../check/examples.js';
import { movesFrom, Numbering, originOf, type Position, play } from '../state-space/moves.js';
import { movesOf, type PathLink, retrace } from '../state-space/path.js';
import type { Contents } from './contents.js';
import { jsonLines } from './json-lines.js';

const CHAPTERS = { loop: loopEnvironments, packs: packEnvironments, 'rule-repair': ruleEnvironments };

const defaultsOf = (chart: string): Record<string, Json> =>
  spec.charts.find(({ name }) => name === chart)?.config.context ?? {};

const differing = (
  now: Readonly<Record<string, Json>>,
  before: Readonly<Record<string, Json>>,
): Record<string, Json> =>
  Object.fromEntries(
    Object.entries(now).filter(([field, value]) => !isDeepStrictEqual(value, before[field])),
  );

function outcomeOf({ system, effects, transitions }: Step, before: System): VectorStep {
  const changed = Object.entries(system)
    .map(
      ([address, { chart, context }]) =>
        [address, differing(context, before[address]?.context ?? defaultsOf(chart))] as const,
    )
    .filter(([, fields]) => Object.keys(fields).length > 0);
  return {
    transitions: [...transitions],
    effects: [...effects],
    states: mapValues(system, ({ value }) => value),
    changed: Object.fromEntries(changed),
  };
}

function vectorOf(example: Omit<StepExample, 'gives'>): StepVector {
  const { title, begin, context = {} } = example;
  const played = [...playExample(spec, example)];
  const steps = played.map(({ step, sent }, index) => ({
    ...sent,
    ...outcomeOf(step, played[index - 1]?.step.system ?? {}),
  }));
  return { name: title, chart: begin, context: differing(context, defaultsOf(begin)), steps };
}

/** A shortest path to each transition. */
function pathsIn(environment: Environment): Map<string, PathLink> {
  const numbering = new Numbering();
  const paths = new Map<string, PathLink>();
  const seen = new Map<string, PathLink & { position: Position }>([
    ['', { position: originOf(environment) }],
  ]);
  for (const before of seen.values()) {
    for (const move of movesFrom(environment, before.position)) {
      const { position, transitions } = play(spec, environment, before.position, move);
      for (const id of transitions) if (!paths.has(id)) paths.set(id, { before, move });
      const key = numbering.keyOf(position);
      if (!seen.has(key)) seen.set(key, { before, move, position });
    }
  }
  return paths;
}

/** Few runs that together take every transition. The longest come first, since each covers shorter ones. */
function coveringVectors(environments: readonly Environment[]): StepVector[] {
  const shortest = new Map<string, { environment: Environment; moves: ReturnType<typeof movesOf> }>();
  for (const environment of environments)
    for (const [id, path] of pathsIn(environment)) {
      const moves = movesOf(path);
      if (moves.length < (shortest.get(id)?.moves.length ?? Infinity))
        shortest.set(id, { environment, moves });
    }
  const covered = new Set<string>();
  return [...shortest]
    .sort(([, one], [, other]) => other.moves.length - one.moves.length)
    .flatMap(([title, { environment, moves }]) => {
      if (covered.has(title)) return [];
      for (const { transitions } of retrace(spec, environment, moves))
        for (const id of transitions) covered.add(id);
      const context = moves[0]?.kind === 'began' ? moves[0].context : {};
      const events = moves.flatMap((move) =>
        move.kind === 'event' ? { ...move.event, address: move.address } : [],
      );
      return vectorOf({ title, begin: environment.chart, context, events });
    });
}

/** By path under docs/spec. The worked examples add the edges of limits, and events that nothing waits for. */
export function stepVectorFiles({ version }: Contents): Map<string, string> {
  const written = loadExamples().flatMap(({ steps }) =>
    steps && !(isRecord(steps.gives) && 'throws' in steps.gives) ? steps : [],
  );
  return new Map(
    Object.entries(CHAPTERS).map(([chapter, environments]) => {
      const own = signals
        .filter(({ charts }) => environments.some(({ chart }) => chart === charts[0]))
        .flatMap(({ charts }) => charts);
      const vectors = [
        ...coveringVectors(environments),
        ...written.filter(({ begin }) => own.includes(begin)).map(vectorOf),
      ];
      const file: StepVectors = { version: 1, spec_version: version, vectors };
      return [`vectors/${chapter}.json`, jsonLines(file, 4)];
    }),
  );
}
