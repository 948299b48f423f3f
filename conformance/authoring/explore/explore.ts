// Plays random worlds against one warm runtime, many at once, and shrinks the first that breaks a requirement.
import { setTimeout as sleep } from 'node:timers/promises';
import fc, { type Arbitrary } from 'fast-check';
import type { InitializeResult, LoopFixture } from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { declaredBy } from '../../engine/declaration.js';
import { fixtureOf } from '../../engine/load-suite.js';
import { type CaseResources, playCase, type Verdict } from '../../engine/play-case.js';
import type { Launch } from '../../engine/processes/launch.js';
import { ProcessPool } from '../../engine/processes/process-pool.js';
import { startScriptedModel } from '../../model/server.js';
import { WIRES } from '../../model/wires/index.js';
import { fixtureFor } from './fixture-file.js';
import { type RandomPlan, worlds } from './random-plans.js';
import { scenarioOf } from './scenario.js';

export interface ExploreOptions {
  readonly launch: Launch;
  readonly seed: number;
  readonly worlds: number;
  readonly wires?: readonly string[];
  /** Requirements that the runtime is known to break, to look past. */
  readonly ignore?: readonly string[];
  readonly jobs?: number;
  /** For one world. */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
  readonly onWorld?: () => void;
}

interface Breach {
  readonly requirement: string;
  readonly message: string;
}

export interface Discovery extends Breach {
  readonly fixture: LoopFixture;
}

export interface Exploration {
  readonly runtime: InitializeResult['runtime'];
  readonly worlds: number;
  /** The chart transitions that replays took. */
  readonly transitions: ReadonlySet<string>;
  readonly discovery?: Discovery;
}

const ADMISSION = 'LOOP-1';
const LIVENESS = 'LOOP-9';
const LATE_EFFECT = 'LOOP-10';
const WORLD_TIMEOUT_MS = 20_000;
const SHRINK_LIMIT_MS = 60_000;
const LINGER_MS = 100;
const MAX_JOBS = 32;

/** Any other finding without a requirement says only that the run went another way than the script foresaw. */
function breachesIn(
  { fault, findings }: Pick<Verdict, 'fault' | 'findings'>,
  ignore: readonly string[],
): Breach[] {
  const breaches = findings.flatMap(
    ({ message, path, requirement = path?.includes('then') ? ADMISSION : undefined }) =>
      requirement ? { requirement, message } : [],
  );
  if (fault) breaches.push({ requirement: LIVENESS, message: fault.message });
  return breaches.filter(({ requirement }) => !ignore.includes(requirement));
}

function play(world: RandomPlan, slot: number, resources: CaseResources): Promise<Verdict> {
  const value = fixtureFor(scenarioOf(world, resources.declares), LIVENESS);
  const fixture = fixtureOf({ file: 'a random world', value, lineOf: () => 1 });
  return playCase({ fixture, wire: world.wire, needs: [] }, String(slot), resources);
}

/** Each world has a seed of its own, so that it is the same however many are played at once. */
const drawOf = (seed: number, index: number): { seed: number; numRuns: 1; unbiased: true } => ({
  seed: Number.parseInt(digestOf([seed, index]).slice(0, 7), 16),
  numRuns: 1,
  unbiased: true,
});

/** The plainest world that breaks the same requirement when it is played alone. None if not even this one does. */
async function shrink(
  arbitrary: Arbitrary<RandomPlan>,
  draw: ReturnType<typeof drawOf>,
  requirement: string,
  resources: CaseResources,
  signal: AbortSignal | undefined,
): Promise<{ world: RandomPlan; breach: Breach } | undefined> {
  const deadline = performance.now() + SHRINK_LIMIT_MS;
  const known = new Map<string, Breach | undefined>();
  let smallest: { world: RandomPlan; breach: Breach } | undefined;

  async function breachIn(world: RandomPlan): Promise<Breach | undefined> {
    const verdict = await play(world, 0, resources);
    if (requirement === LATE_EFFECT) await sleep(LINGER_MS);
    return breachesIn(verdict, []).find((breach) => breach.requirement === requirement);
  }

  const holds = fc.asyncProperty(arbitrary, async (world) => {
    if (signal?.aborted || performance.now() > deadline) return true;
    const key = digestOf(scenarioOf(world, resources.declares));
    if (!known.has(key)) known.set(key, await breachIn(world));
    const breach = known.get(key);
    if (breach && !signal?.aborted) smallest = { world, breach };
    return !breach;
  });
  // One pass leaves what only became needless later in that pass.
  for (let tried = -1; tried < known.size; ) {
    tried = known.size;
    await fc.check(holds, { ...draw, examples: smallest ? [[smallest.world]] : [] });
  }
  return smallest;
}

async function search(
  resources: CaseResources,
  { concurrency = 1, runtime }: InitializeResult,
  { seed, signal, ignore = [], ...options }: ExploreOptions,
): Promise<Exploration> {
  const wires = WIRES.filter(
    (wire) => resources.declares(`wire.${wire}`) && (options.wires?.includes(wire) ?? true),
  );
  if (wires.length === 0) {
    const cause = `${runtime.name} declares none of the wires ${(options.wires ?? WIRES).join(', ')}`;
    throw new InputError({ code: 'no-match', cause, remedy: 'Declare one, or widen --wire.' });
  }
  const arbitrary = worlds(resources.declares, wires);
  const worldAt = (index: number): RandomPlan => fc.sample(arbitrary, drawOf(seed, index))[0] as RandomPlan;
  const transitions = new Set<string>();
  // A verdict's findings still grow if the runtime acts late, so they are kept and read again.
  const unread = new Map<number, Pick<Verdict, 'fault' | 'findings'>>();
  let next = 0;
  let isSuspicious = false;

  async function work(slot: number): Promise<void> {
    while (next < options.worlds && !isSuspicious && !signal?.aborted) {
      const index = next++;
      const { fault, findings, transitions: taken } = await play(worldAt(index), slot, resources);
      if (signal?.aborted) return;
      unread.set(index, { fault, findings });
      for (const id of taken) transitions.add(id);
      isSuspicious ||= breachesIn({ fault, findings }, ignore).length > 0;
      options.onWorld?.();
    }
  }

  let played = 0;
  while (next < options.worlds && !signal?.aborted) {
    const jobs = options.jobs ?? Math.min(concurrency, MAX_JOBS);
    await Promise.all(Array.from({ length: jobs }, (_, job) => work(Math.floor(job / concurrency))));
    await sleep(LINGER_MS);
    played += unread.size;
    for (const [index, verdict] of [...unread].sort(([one], [other]) => one - other)) {
      const [seen] = breachesIn(verdict, ignore);
      if (!seen) continue;
      const shrunk = await shrink(arbitrary, drawOf(seed, index), seen.requirement, resources, signal);
      // A crash or a stall may be another world's doing. Any other breach happened, even if only once.
      if (!shrunk && seen.requirement === LIVENESS) continue;
      const { world, breach } = shrunk ?? { world: worldAt(index), breach: seen };
      const fixture = fixtureFor(scenarioOf(world, resources.declares), breach.requirement);
      return { runtime, worlds: index + 1, transitions, discovery: { ...breach, fixture } };
    }
    unread.clear();
    isSuspicious = false;
  }
  return { runtime, worlds: played, transitions };
}

/** Rejects with a RuntimeFault if the runtime does not start. */
export async function explore(options: ExploreOptions): Promise<Exploration> {
  const { launch, signal, timeoutMs = WORLD_TIMEOUT_MS } = options;
  const pool = new ProcessPool(launch, Math.max(timeoutMs, WORLD_TIMEOUT_MS));
  const interrupt = (): void => pool.abort('the exploration was interrupted');
  signal?.addEventListener('abort', interrupt);
  const model = await startScriptedModel();
  try {
    const { declaration } = await pool.at('0');
    const resources = { pool, model, timeoutMs, declares: declaredBy(declaration), tolerated: launch.habits };
    return await search(resources, declaration, options);
  } finally {
    signal?.removeEventListener('abort', interrupt);
    await pool.stop();
    await model.close();
  }
}
