// Plays random scenarios against one running runtime, many at once, and shrinks the first that breaks a requirement.
import { setTimeout as sleep } from 'node:timers/promises';
import fc, { type Arbitrary } from 'fast-check';
import type { InitializeResult } from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { declaredBy } from '../../engine/declaration.js';
import { fixtureOf } from '../../engine/load-suite.js';
import { type CaseResources, playCase, type Verdict } from '../../engine/play-case.js';
import type { Launch } from '../../engine/processes/launch.js';
import { ProcessPool } from '../../engine/processes/process-pool.js';
import { startScriptedModel } from '../../model/server.js';
import { WIRES } from '../../model/wires/index.js';
import type { ExploredChapter, ExploredFixture } from './chapter.js';
import { fixtureFor } from './fixture-file.js';
import { packChapter } from './pack-plans.js';
import { loopPlans } from './random-plans.js';
import { ruleChapter } from './rule-plans.js';
import { scenarioOf } from './scenario.js';

const loopChapter: ExploredChapter = {
  needs: [],
  defaultRequirement: 'LOOP-1',
  plans: loopPlans,
  bodyOf: scenarioOf,
};
const CHAPTERS = { loop: loopChapter, packs: packChapter, 'rule-repair': ruleChapter };

/** What one search plays with. */
interface Resources extends CaseResources {
  readonly chapter: ExploredChapter;
}

export interface ExploreOptions {
  /** By default the loop. */
  readonly chapter?: keyof typeof CHAPTERS;
  readonly launch: Launch;
  readonly seed: number;
  readonly scenarios: number;
  readonly wires?: readonly string[];
  /** Requirements that the runtime is known to break, to look past. */
  readonly ignore?: readonly string[];
  readonly jobs?: number;
  /** For one scenario. */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
  readonly onScenario?: () => void;
}

interface Breach {
  readonly requirement: string;
  readonly message: string;
}

export interface Discovery extends Breach {
  readonly fixture: ExploredFixture;
}

export interface Exploration {
  readonly runtime: InitializeResult['runtime'];
  readonly scenarios: number;
  /** The chart transitions that replays took. */
  readonly transitions: ReadonlySet<string>;
  readonly discovery?: Discovery;
}

const LIVENESS = 'LOOP-9';
const LATE_EFFECT = 'LOOP-10';
const SCENARIO_TIMEOUT_MS = 20_000;
const SHRINK_LIMIT_MS = 60_000;
const LINGER_MS = 100;
const MAX_JOBS = 32;

/** A finding with no requirement counts only if it is of `then`. Any other means only that the run left its script. */
function breachesIn(
  { fault, findings }: Pick<Verdict, 'fault' | 'findings'>,
  { chapter: { defaultRequirement } }: Resources,
  ignore: readonly string[],
): Breach[] {
  const breaches = findings.flatMap(
    ({ message, path, requirement = path?.includes('then') ? defaultRequirement : undefined }) =>
      requirement ? { requirement, message } : [],
  );
  if (fault) breaches.push({ requirement: LIVENESS, message: fault.message });
  return breaches.filter(({ requirement }) => !ignore.includes(requirement));
}

function play(plan: unknown, slot: number, resources: Resources): Promise<Verdict> {
  const value = fixtureFor(resources.chapter.bodyOf(plan, resources.declares), LIVENESS);
  const fixture = fixtureOf({ file: 'a random scenario', value, lineOf: () => 1 });
  return playCase(
    { fixture, wire: 'wires' in value ? value.wires?.[0] : undefined, needs: [] },
    String(slot),
    resources,
  );
}

/** Each scenario has a seed of its own, so that it is the same however many are played at once. */
const drawOf = (seed: number, index: number): { seed: number; numRuns: 1; unbiased: true } => ({
  seed: Number.parseInt(digestOf([seed, index]).slice(0, 7), 16),
  numRuns: 1,
  unbiased: true,
});

/** The plainest scenario that breaks the same requirement when it is played alone. None if not even this one does. */
async function shrink(
  arbitrary: Arbitrary<unknown>,
  draw: ReturnType<typeof drawOf>,
  requirement: string,
  resources: Resources,
  signal: AbortSignal | undefined,
): Promise<{ plan: unknown; breach: Breach } | undefined> {
  const deadline = performance.now() + SHRINK_LIMIT_MS;
  const known = new Map<string, Breach | undefined>();
  let smallest: { plan: unknown; breach: Breach } | undefined;

  async function breachIn(plan: unknown): Promise<Breach | undefined> {
    const verdict = await play(plan, 0, resources);
    if (requirement === LATE_EFFECT) await sleep(LINGER_MS);
    return breachesIn(verdict, resources, []).find((breach) => breach.requirement === requirement);
  }

  const holds = fc.asyncProperty(arbitrary, async (plan) => {
    if (signal?.aborted || performance.now() > deadline) return true;
    const key = digestOf(resources.chapter.bodyOf(plan, resources.declares));
    if (!known.has(key)) known.set(key, await breachIn(plan));
    const breach = known.get(key);
    if (breach && !signal?.aborted) smallest = { plan, breach };
    return !breach;
  });
  // One pass leaves what only became needless later in that pass.
  for (let tried = -1; tried < known.size; ) {
    tried = known.size;
    await fc.check(holds, { ...draw, examples: smallest ? [[smallest.plan]] : [] });
  }
  return smallest;
}

async function search(
  resources: Resources,
  { concurrency = 1, runtime }: InitializeResult,
  { seed, signal, ignore = [], ...options }: ExploreOptions,
): Promise<Exploration> {
  const wires = WIRES.filter(
    (wire) => resources.declares(`wire.${wire}`) && (options.wires?.includes(wire) ?? true),
  );
  const lacking = resources.chapter.needs.filter((capability) => !resources.declares(capability));
  if (lacking.length > 0) {
    const cause = `${runtime.name} does not declare ${lacking.join(', ')}`;
    throw new InputError({ code: 'no-match', cause, remedy: 'Explore another --chapter.' });
  }
  if (wires.length === 0 && resources.chapter === loopChapter) {
    const cause = `${runtime.name} declares none of the wires ${(options.wires ?? WIRES).join(', ')}`;
    throw new InputError({ code: 'no-match', cause, remedy: 'Declare one, or widen --wire.' });
  }
  const arbitrary = resources.chapter.plans(resources.declares, wires);
  const planAt = (index: number): unknown => fc.sample(arbitrary, drawOf(seed, index))[0];
  const transitions = new Set<string>();
  // A verdict's findings still grow if the runtime acts late, so they are kept and read again.
  const unread = new Map<number, Pick<Verdict, 'fault' | 'findings'>>();
  let next = 0;
  let isSuspicious = false;

  async function work(slot: number): Promise<void> {
    while (next < options.scenarios && !isSuspicious && !signal?.aborted) {
      const index = next++;
      const { fault, findings, transitions: taken } = await play(planAt(index), slot, resources);
      if (signal?.aborted) return;
      unread.set(index, { fault, findings });
      for (const id of taken) transitions.add(id);
      isSuspicious ||= breachesIn({ fault, findings }, resources, ignore).length > 0;
      options.onScenario?.();
    }
  }

  let played = 0;
  while (next < options.scenarios && !signal?.aborted) {
    const jobs = options.jobs ?? Math.min(concurrency, MAX_JOBS);
    await Promise.all(Array.from({ length: jobs }, (_, job) => work(Math.floor(job / concurrency))));
    await sleep(LINGER_MS);
    played += unread.size;
    for (const [index, verdict] of [...unread].sort(([one], [other]) => one - other)) {
      const [seen] = breachesIn(verdict, resources, ignore);
      if (!seen) continue;
      const shrunk = await shrink(arbitrary, drawOf(seed, index), seen.requirement, resources, signal);
      // A crash or a stall may be another scenario's doing. Any other breach happened, even if only once.
      if (!shrunk && seen.requirement === LIVENESS) continue;
      const { plan, breach } = shrunk ?? { plan: planAt(index), breach: seen };
      const fixture = fixtureFor(resources.chapter.bodyOf(plan, resources.declares), breach.requirement);
      return { runtime, scenarios: index + 1, transitions, discovery: { ...breach, fixture } };
    }
    unread.clear();
    isSuspicious = false;
  }
  return { runtime, scenarios: played, transitions };
}

/** Rejects with a RuntimeFault if the runtime does not start. */
export async function explore(options: ExploreOptions): Promise<Exploration> {
  const { launch, signal, timeoutMs = SCENARIO_TIMEOUT_MS } = options;
  const pool = new ProcessPool(launch, Math.max(timeoutMs, SCENARIO_TIMEOUT_MS));
  const interrupt = (): void => pool.abort('the exploration was interrupted');
  signal?.addEventListener('abort', interrupt);
  const model = await startScriptedModel();
  try {
    const { declaration } = await pool.at('0');
    const resources = {
      chapter: CHAPTERS[options.chapter ?? 'loop'],
      pool,
      model,
      timeoutMs,
      declares: declaredBy(declaration),
      tolerated: launch.habits,
    };
    return await search(resources, declaration, options);
  } finally {
    signal?.removeEventListener('abort', interrupt);
    await pool.stop();
    await model.close();
  }
}
