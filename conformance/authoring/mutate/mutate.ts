// Would anything notice a small edit to the spec? Tries each mutant on the worked examples, and then on the fixtures.
import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../../../schemas/load/diagnostic.js';
import type { Environment } from '../../../spec/kit/environment.js';
import type { Spec } from '../../../spec/kit/step.js';
import type { Fixture } from '../../chapters/kit/driver.js';
import { startScriptedModel } from '../../model/server.js';
import type { Example } from '../check/examples.js';
import { type OutsideView, outsideView } from '../state-space/outside-view.js';
import { isWritten } from '../state-space/selection.js';
import { firstDifference } from './charts/difference.js';
import type { SpecCode } from './code/spec-code.js';
import { type SearchResult, searchForKill } from './kill-search.js';
import { type Mutant, type PreparedMutant, prepareChart, prepareCode } from './prepared-mutant.js';
import { type MutantResult, type MutationReport, reportOf } from './report.js';
import { type ResultsFile, shortDigestOf } from './results-file.js';
import { Runtimes } from './runtimes.js';

export interface MutationSubject {
  /** The reference's own. */
  readonly spec: Spec;
  /** Needed if any mutant is of code. */
  readonly code?: SpecCode;
  /** In which to look for a survivor's first difference. */
  readonly environments: readonly Environment[];
  readonly fixtures: readonly Fixture[];
  readonly examples?: readonly Example[];
  readonly mutants: readonly Mutant[];
  /** The reason for each, by id. Any that is not a survivor is stale. */
  readonly equivalents?: ReadonlyMap<string, string>;
  readonly results?: ResultsFile;
  readonly jobs?: number;
  readonly thorough?: boolean;
  readonly signal?: AbortSignal;
  onResult?(result: MutantResult): void;
}

type Outcome = Omit<MutantResult, 'id'>;

const MAX_JOBS = 8;

function prepare({ spec, code }: MutationSubject, mutant: Mutant): PreparedMutant {
  if ('chart' in mutant) return prepareChart(spec, mutant);
  if (!code) throw new Error(`${mutant.id} needs the spec's code`);
  return prepareCode(code, mutant);
}

function outcomeOf({ kill, judgeOnlyFailure, errored, played }: SearchResult): Outcome {
  const failure = kill ?? judgeOnlyFailure;
  const where = failure && { fixture: failure.case.fixture.value.id, message: failure.message };
  if (!kill) return { status: 'survived', ...where, errored, played };
  return { status: 'killed', by: isWritten(kill.case.fixture) ? 'written' : 'generated', ...where, played };
}

/** Gives each mutant a runtime, once the cases are known to pass on the original. */
async function playCases(
  subject: MutationSubject,
  mutants: readonly Mutant[],
  settle: (mutant: Mutant, search: SearchResult) => void,
): Promise<void> {
  const { spec, fixtures, code, results, thorough, signal } = subject;
  // More than the cores, because a stalled mutant is only waited for.
  const jobs = Math.min(subject.jobs ?? Math.min(2 * availableParallelism(), MAX_JOBS), mutants.length);
  const model = await startScriptedModel();
  const runtimes = new Runtimes(
    model,
    jobs,
    mutants.some((mutant) => 'module' in mutant) ? code?.bundle : undefined,
  );
  const interrupt = (): void => runtimes.abort();
  signal?.addEventListener('abort', interrupt);
  try {
    const cases = await runtimes.baseline(spec, fixtures);
    await runtimes.distribute(mutants, async (runtime, mutant) => {
      const first = results?.get(mutant.id)?.result.fixture;
      const options = { thorough, first, isEquivalent: subject.equivalents?.has(mutant.id) };
      const search = await searchForKill(runtime, prepare(subject, mutant), cases, options);
      signal?.throwIfAborted();
      settle(mutant, search);
    });
  } finally {
    signal?.removeEventListener('abort', interrupt);
    await runtimes.stop();
    await model.close();
  }
}

async function tryMutants(subject: MutationSubject): Promise<Map<Mutant, MutantResult>> {
  const { mutants, fixtures, examples = [], results: file, thorough = false } = subject;
  const evidence = new Set(
    [...fixtures.map(({ value }) => value), ...examples.map(({ text }) => text)].map(shortDigestOf),
  );
  const everything = shortDigestOf([thorough, ...evidence]);
  const digestOfMutant = (mutant: Mutant): string =>
    shortDigestOf('chart' in mutant ? mutant.chart : mutant.source);
  const results = new Map<Mutant, MutantResult>();

  function note(mutant: Mutant, result: MutantResult): void {
    results.set(mutant, result);
    subject.onResult?.(result);
  }

  function settle(mutant: Mutant, outcome: Outcome, killer: unknown): void {
    const result = {
      id: mutant.id,
      ...outcome,
      ...('module' in mutant && { place: `spec/${mutant.module}.ts:${mutant.line}` }),
    };
    file?.add({
      digest: digestOfMutant(mutant),
      evidence: killer ? shortDigestOf(killer) : everything,
      result,
    });
    note(mutant, result);
  }

  for (const mutant of mutants) {
    await nextTurn();
    subject.signal?.throwIfAborted();
    const kept = file?.get(mutant.id);
    if (
      kept?.digest === digestOfMutant(mutant) &&
      (kept.evidence === everything || evidence.has(kept.evidence))
    ) {
      note(mutant, kept.result);
      continue;
    }
    const failed = prepare(subject, mutant).failedExample(examples);
    if (failed)
      settle(mutant, { status: 'killed', by: 'example', message: failed.message }, failed.example?.text);
  }
  const left = mutants.filter((mutant) => !results.has(mutant));
  if (left.length > 0)
    await playCases(subject, left, (mutant, search) =>
      settle(mutant, outcomeOf(search), search.kill?.case.fixture.value),
    );
  return results;
}

export async function mutate(subject: MutationSubject): Promise<MutationReport> {
  const { spec, environments, mutants, equivalents = new Map(), signal } = subject;
  let views: OutsideView[] | undefined;
  try {
    const tried = await tryMutants(subject);
    const results: MutantResult[] = [];
    for (const mutant of mutants) {
      const result = tried.get(mutant) as MutantResult;
      if (result.status === 'survived' && 'chart' in mutant && !equivalents.has(mutant.id)) {
        await nextTurn();
        signal?.throwIfAborted();
        views ??= environments.map((environment) => outsideView(spec, environment));
        results.push({ ...result, difference: firstDifference(spec, views, mutant) });
      } else results.push(result);
    }
    return reportOf(results, equivalents);
  } catch (error) {
    throw signal?.aborted ? new InputError({ code: 'interrupted', cause: 'the run was interrupted' }) : error;
  }
}
