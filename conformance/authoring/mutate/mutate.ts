// Would the suite notice a runtime that got the charts wrong? Runs the reference on each mutant to find out.
import { availableParallelism } from 'node:os';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { transitionsOf } from '../../../spec/kit/define.js';
import type { Spec } from '../../../spec/kit/step.js';
import type { Walk } from '../../../spec/kit/walk.js';
import type { Case, Fixture } from '../../chapters/kit/driver.js';
import { DEFAULT_TIMEOUT_MS } from '../../engine/run-suite.js';
import { selectCases } from '../../engine/select.js';
import { startScriptedModel } from '../../model/server.js';
import { outsideView } from '../state-space/outside-view.js';
import { isWritten } from '../state-space/selection.js';
import { type Difference, firstDifference } from './charts/difference.js';
import { KillSearch, type PassingCase, ranked } from './kill-search.js';
import { MutantRuntime } from './mutant-runtime.js';
import type { Mutant } from './charts/mutants.js';

export interface MutantResult {
  readonly id: string;
  readonly status: 'killed' | 'survived' | 'equivalent';
  /** `written`: by a written fixture or an invariant, with replay off. */
  readonly by?: 'written' | 'replay' | 'generated';
  readonly fixture?: string;
  readonly message?: string;
  /** For a mutant that is not equivalent, and that no written fixture kills. */
  readonly difference?: Difference;
  readonly errored?: readonly string[];
}

export interface MutationReport {
  readonly version: 1;
  readonly killed: number;
  readonly survived: number;
  readonly equivalent: number;
  readonly killed_by_written: number;
  readonly mutants: readonly MutantResult[];
}

export interface MutationSubject {
  /** The reference's own. */
  readonly spec: Spec;
  readonly walks: readonly Walk[];
  readonly fixtures: readonly Fixture[];
  readonly mutants: readonly Mutant[];
  readonly jobs?: number;
  /** Plays every case on an equivalent mutant too. One that fails shows that the walks are too narrow. */
  readonly thorough?: boolean;
  readonly signal?: AbortSignal;
  onResult?(result: MutantResult): void;
}

/** Most mutants fall to one of the first few cases, which cost less than a search for a difference. */
const FIRST_TRIES = 3;
const MAX_JOBS = 8;

/** One wire is enough: the charts know of none. Messages shows the most, as it flags a failed result. */
function oneCaseEach(fixtures: readonly Fixture[]): Case[] {
  // A portable fixture accepts any policy, and is not replayed, so it would only cost time.
  return fixtures
    .filter(({ driver }) => driver.kind !== 'portable')
    .flatMap((fixture) => {
      const cases = selectCases([fixture]);
      return cases.find(({ wire }) => wire === 'anthropic-messages') ?? cases.slice(0, 1);
    });
}

async function share<Item>(
  rigs: readonly MutantRuntime[],
  items: readonly Item[],
  work: (mutantRuntime: MutantRuntime, item: Item) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  await Promise.all(
    rigs.map(async (mutantRuntime) => {
      for (const item of queue) await work(mutantRuntime, item);
    }),
  );
}

async function baseline(rigs: readonly MutantRuntime[], cases: readonly Case[]): Promise<PassingCase[]> {
  const witnesses = new Map<Case, PassingCase>();
  const attempt = async (mutantRuntime: MutantRuntime, played: Case): Promise<void> => {
    const [verdict] = await mutantRuntime.play([played], DEFAULT_TIMEOUT_MS);
    if (!verdict || verdict.fault || verdict.findings.length > 0) return;
    witnesses.set(played, {
      case: played,
      transitions: new Set(verdict.transitions),
      durationMs: verdict.durationMs,
    });
  };
  const unproven = (): Case[] => cases.filter((played) => !witnesses.has(played));
  await share(rigs, cases, attempt);
  await share(rigs.slice(0, 1), unproven(), attempt);
  const failing = unproven().map(({ fixture }) => fixture.value.id);
  if (failing.length === 0) return cases.flatMap((played) => witnesses.get(played) ?? []);
  throw new InputError({
    code: 'red-baseline',
    cause: `the unaltered charts do not pass ${failing.join(', ')}, so a failure would prove nothing`,
    remedy: `See why with: conformance run --filter ${failing[0]}`,
  });
}

async function judgeMutant(
  killSearch: KillSearch,
  witnesses: readonly PassingCase[],
  differenceOf: () => Promise<Difference | undefined>,
  thorough: boolean,
): Promise<Omit<MutantResult, 'id'>> {
  const written = witnesses.filter((witness) => isWritten(witness.case.fixture));
  const early = await killSearch.kill(written.slice(0, FIRST_TRIES), 'without-replay');
  if (early && !thorough) return { status: 'killed', by: 'written', ...early };
  const difference = await differenceOf();
  if (!difference && !thorough) return { status: 'equivalent' };
  const late = early ?? (await killSearch.kill(written.slice(FIRST_TRIES), 'without-replay'));
  const narrow = late && !difference && `no walk shows a difference, yet ${late.message}`;
  if (late) return { status: 'killed', by: 'written', ...late, ...(narrow && { message: narrow }) };
  const replayed = await killSearch.kill([...killSearch.departures], 'with-replay');
  if (replayed) return { status: 'killed', by: 'replay', ...replayed, difference };
  const generated = await killSearch.kill(
    witnesses.filter((witness) => !written.includes(witness)),
    'with-replay',
  );
  if (generated) return { status: 'killed', by: 'generated', ...generated, difference };
  return difference
    ? { status: 'survived', difference, errored: killSearch.errored }
    : { status: 'equivalent' };
}

export async function mutate(subject: MutationSubject): Promise<MutationReport> {
  const { spec, mutants, signal, thorough = false } = subject;
  // More than the cores, because a stalled mutant is only waited for.
  const jobs = Math.min(subject.jobs ?? Math.min(2 * availableParallelism(), MAX_JOBS), mutants.length);
  // Worked out before any case is on the clock.
  const views = subject.walks.map((walk) => outsideView(spec, walk));
  const model = await startScriptedModel();
  const rigs = Array.from({ length: jobs }, () => new MutantRuntime(model));
  const interrupt = (): void =>
    rigs.forEach((mutantRuntime) => void mutantRuntime.abort('the run was interrupted'));
  signal?.addEventListener('abort', interrupt);
  const results = new Map<Mutant, MutantResult>();
  try {
    const [declares = () => false] = await Promise.all(rigs.map((mutantRuntime) => mutantRuntime.declares()));
    const witnesses = await baseline(
      rigs,
      oneCaseEach(subject.fixtures).filter(({ needs }) => needs.every(declares)),
    );
    await share(rigs, mutants, async (mutantRuntime, mutant) => {
      const ofChart = new Set(transitionsOf(mutant.chart.config).map(({ id }) => id));
      const differenceOf = (): Promise<Difference | undefined> => firstDifference(spec, views, mutant);
      const judged = await judgeMutant(
        new KillSearch(mutantRuntime, mutant),
        ranked(witnesses, mutant, ofChart),
        differenceOf,
        thorough,
      );
      const result = { id: mutant.id, ...judged };
      results.set(mutant, result);
      subject.onResult?.(result);
    });
  } catch (error) {
    throw signal?.aborted ? new InputError({ code: 'interrupted', cause: 'the run was interrupted' }) : error;
  } finally {
    signal?.removeEventListener('abort', interrupt);
    await Promise.all(rigs.map((mutantRuntime) => mutantRuntime.stop()));
    await model.close();
  }
  const all = mutants.flatMap((mutant) => results.get(mutant) ?? []);
  const count = (wanted: MutantResult['status']): number =>
    all.filter(({ status }) => status === wanted).length;
  return {
    version: 1,
    killed: count('killed'),
    survived: count('survived'),
    equivalent: count('equivalent'),
    killed_by_written: all.filter(({ by }) => by === 'written').length,
    mutants: all,
  };
}
