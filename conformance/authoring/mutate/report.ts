// The score, and the committed list of the mutants that do not count against it.
import { join } from 'node:path';
import { load } from '../../../schemas/load/load.js';
import { packageRoot } from '../../../schemas/support/package-info.js';
import type { Difference } from './charts/difference.js';

export const EQUIVALENTS_FILE = 'spec/equivalent-mutants.yaml';

export interface MutantResult {
  readonly id: string;
  readonly status: 'killed' | 'survived' | 'equivalent';
  /** `written`: a written fixture or an invariant. `example`: a worked example of `conformance check`. */
  readonly by?: 'written' | 'generated' | 'example';
  /** The case that killed it. For a survivor, one in which only the judge's copy of the spec tells it apart. */
  readonly fixture?: string;
  readonly message?: string;
  /** The file and line, for a mutant of code. */
  readonly place?: string;
  /** How many cases were played on it. */
  readonly played?: number;
  /** Why it is equivalent. */
  readonly reason?: string;
  /** For a chart's mutant that survived. */
  readonly difference?: Difference;
  readonly errored?: readonly string[];
}

export interface MutationReport {
  readonly version: 1;
  readonly killed: number;
  readonly survived: number;
  readonly equivalent: number;
  readonly killed_by_written: number;
  readonly killed_by_examples: number;
  /** Mutants that are listed as equivalent, but are killed or do not exist. */
  readonly stale: readonly string[];
  readonly mutants: readonly MutantResult[];
}

/** The reason for each, by id. */
export function loadEquivalents(): Map<string, string> {
  const { equivalent } = load('EquivalentMutants', join(packageRoot, EQUIVALENTS_FILE)).value;
  return new Map(equivalent.flatMap(({ reason, mutants }) => mutants.map((id) => [id, reason])));
}

/** `equivalents` are those of the list that should be among the results. */
export function reportOf(
  results: readonly MutantResult[],
  equivalents: ReadonlyMap<string, string>,
): MutationReport {
  const mutants = results.map((result): MutantResult => {
    const reason = equivalents.get(result.id);
    return reason && result.status === 'survived' ? { ...result, status: 'equivalent', reason } : result;
  });
  const having = (wanted: MutantResult['status' | 'by']): string[] =>
    mutants.filter(({ status, by }) => status === wanted || by === wanted).map(({ id }) => id);
  const confirmed = new Set(having('equivalent'));
  return {
    version: 1,
    killed: having('killed').length,
    survived: having('survived').length,
    equivalent: confirmed.size,
    killed_by_written: having('written').length,
    killed_by_examples: having('example').length,
    stale: [...equivalents.keys()].filter((id) => !confirmed.has(id)),
    mutants,
  };
}
