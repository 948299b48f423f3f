// Runs cases against a runtime, many at once, and writes the report.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CaseResult, InitializeResult, Report } from '../../schemas/generated/index.js';
import { packageInfo } from '../../schemas/support/package-info.js';
import { SPEC_VERSION } from '../../spec/catalogue.js';
import type { Case } from '../chapters/kit/driver.js';
import { RuntimeFault } from '../chapters/kit/runtime-fault.js';
import { playedResult, summaryOf, unplayedResult, worseOf } from './case-result.js';
import { coverageOf } from './coverage.js';
import { declaredBy, problemsWithDeclaration, skipReason } from './declaration.js';
import { OBSERVABLES } from './observables.js';
import { toTenth, type Verdict } from './play-case.js';
import type { Launch } from './processes/launch.js';
import { type Placement, startPlacedModel } from './processes/placement.js';
import { ProcessPool } from './processes/process-pool.js';
import { playAll } from './schedule.js';

export interface SuiteOptions extends Placement {
  readonly launch: Launch;
  /** Cases at once. By default, what the runtime says that it can take. */
  readonly jobs?: number;
  /** For one case. */
  readonly timeoutMs?: number;
  /** Runs everything this often, on new processes, and marks a case that varies as `unstable`. */
  readonly repeat?: number;
  /** Leaves out findings against requirements that came after this version. Give `selectCases` the same. */
  readonly specVersion?: string;
  /** The model's name in every run. By default the one that the runtime asks for, or `test-model`. */
  readonly modelName?: string;
  /** Asks the runtime to stream its responses, or not to. By default it chooses. */
  readonly streaming?: boolean;
  /** With `false`, the cases tagged `sweep` are skipped. By default, as the launch says, or else `true`. */
  readonly sweeps?: boolean;
  /** The same for the cases tagged `slow`. */
  readonly slow?: boolean;
  /** Stops early. What has finished is kept. */
  readonly signal?: AbortSignal;
  /** Called as each case gets its verdict, with the chart transitions that it took. A late effect may still fail it. */
  readonly onResult?: (result: CaseResult, transitions: readonly string[]) => void;
  /** Called with the timeline and the replayed steps of each case that was played, even if it passed. */
  readonly onEvidence?: (result: CaseResult, evidence: Pick<Verdict, 'timeline' | 'steps'>) => void;
}

export const DEFAULT_TIMEOUT_MS = 20_000;
/** The last cases get this long to show an effect that comes after their run has answered. */
const LATE_EFFECT_MS = 100;

function whyLeftOut({ fixture }: Case, options: SuiteOptions): string | undefined {
  const { launch, sweeps = launch.sweeps ?? true, slow = launch.slow ?? true } = options;
  const { tags = [] } = fixture.value;
  if (!sweeps && tags.includes('sweep')) return 'the sweeps are left out; --sweeps runs them';
  return !slow && tags.includes('slow') ? 'the slow cases are left out; --slow runs them' : undefined;
}

interface Round {
  readonly declaration: InitializeResult | undefined;
  readonly results: readonly CaseResult[];
  /** The cases that got a verdict of their own. */
  readonly reached: ReadonlySet<Case>;
  readonly warnings: readonly string[];
}

/** Adds the transitions that its cases took to `taken`. */
async function playRound(cases: readonly Case[], options: SuiteOptions, taken: Set<string>): Promise<Round> {
  const { launch, signal, specVersion, timeoutMs = launch.timeoutMs ?? DEFAULT_TIMEOUT_MS } = options;
  const pool = new ProcessPool(launch, timeoutMs, options);
  const interrupt = (): void => pool.abort('the suite was interrupted');
  signal?.addEventListener('abort', interrupt);
  const model = await startPlacedModel(options).catch(async (error: unknown) => {
    await pool.stop();
    throw error;
  });
  const outcomes = new Map<Case, () => CaseResult>();
  let declaration: InitializeResult | undefined;
  let unfinished: Partial<Pick<CaseResult, 'status' | 'reason' | 'stderr'>> = {};
  const warnings: string[] = [];

  function record(played: Case, result: () => CaseResult, transitions: readonly string[] = []): void {
    outcomes.set(played, result);
    for (const transition of transitions) taken.add(transition);
    options.onResult?.(result(), transitions);
  }

  try {
    const started = await pool.at('0');
    declaration = started.declaration;
    const declares = declaredBy(declaration);
    for (const { cause, remedy = '' } of problemsWithDeclaration(declaration))
      warnings.push(`In the runtime's declaration, ${cause}. ${remedy}`.trim());
    const { modelName = declaration.model_name, streaming } = options;
    const playable = cases.filter((played) => {
      const reason =
        skipReason(played, started.declaration) ?? launch.blindSpot?.(played) ?? whyLeftOut(played, options);
      if (reason) record(played, () => unplayedResult(played, 'skipped', reason));
      return !reason;
    });
    const outcome = await playAll(
      playable,
      {
        pool,
        model,
        timeoutMs,
        declares,
        tolerated: launch.habits,
        modelName,
        streaming,
        keepEvidence: options.onEvidence !== undefined,
      },
      {
        concurrency: declaration.concurrency ?? 1,
        jobs: options.jobs,
        signal,
        onVerdict(played, verdict) {
          const result = (): CaseResult => playedResult(played, verdict, specVersion, started.declaration);
          record(played, result, verdict.transitions);
          options.onEvidence?.(result(), verdict);
        },
      },
    );
    unfinished = { reason: outcome.gaveUp };
    warnings.push(...outcome.warnings);
    await sleep(LATE_EFFECT_MS);
  } catch (error) {
    if (error instanceof RuntimeFault)
      unfinished = { reason: `the runtime did not start: ${error.message}`, stderr: error.stderr };
    else if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener('abort', interrupt);
    await pool.stop();
    await model.close();
  }

  if (signal?.aborted) unfinished = { status: 'skipped', reason: 'interrupted' };
  const results = cases.map(
    (played) => outcomes.get(played)?.() ?? { ...unplayedResult(played, 'errored'), ...unfinished },
  );
  return { declaration, results, reached: new Set(outcomes.keys()), warnings };
}

export async function runSuite(selected: readonly Case[], options: SuiteOptions): Promise<Report> {
  const cases = selected.map((played) => options.launch.adapt?.(played) ?? played);
  const began = performance.now();
  const { launch, signal, specVersion, repeat = 1 } = options;
  const taken = new Set<string>();
  const first = await playRound(cases, options, taken);
  const { declaration } = first;
  let results = [...first.results];
  const warnings = new Set(first.warnings);
  for (let round = 1; round < repeat && declaration && !signal?.aborted; round++) {
    const again = await playRound(cases, options, taken);
    for (const warning of again.warnings) warnings.add(warning);
    // A case that an interruption kept from running again is not marked as unstable.
    const counts = cases.map((played) => !signal?.aborted || again.reached.has(played));
    results = results.map((result, index) =>
      counts[index] ? worseOf(result, again.results[index] ?? result) : result,
    );
  }
  const { runtime = { name: launch.label, version: 'unknown' }, supported, unsupported } = declaration ?? {};
  const observes = [...(launch.observes ?? OBSERVABLES)];
  return {
    version: 1,
    suite: {
      name: packageInfo.name,
      version: packageInfo.version,
      spec_version: specVersion ?? SPEC_VERSION,
    },
    runtime: {
      name: runtime.name,
      version: runtime.version,
      supported,
      unsupported,
      observes,
      ...(options.streaming !== undefined && { streaming: options.streaming }),
    },
    summary: summaryOf(results),
    duration_ms: toTenth(performance.now() - began),
    ...(signal?.aborted && { interrupted: true }),
    ...(repeat > 1 && { repeat }),
    ...(warnings.size > 0 && { warnings: [...warnings] }),
    coverage: await coverageOf(results, taken, specVersion),
    results,
  };
}
