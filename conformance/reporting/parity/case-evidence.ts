// What a runtime's report says about one capability.
import type { CaseResult, Failure, ParityCell, Report } from '../../../schemas/generated/index.js';
import { inNaturalOrder } from '../../engine/case-result.js';
import { type FailureKind, MEANINGS } from '../../engine/severity.js';
import { kindOfCase, kindOfFailure } from '../results/summary.js';
import { counted } from '../results/text.js';

export interface Tally {
  readonly passed: readonly CaseResult[];
  readonly unmet: readonly CaseResult[];
  /** The worst way in which a case was unmet. */
  readonly fault?: FailureKind | 'errored';
}

export const sorted = (names: readonly string[]): string[] => [...new Set(names)].sort(inNaturalOrder);

/** A case counts against its own capability, and any whose requirement it broke. Policy never counts against `core`. */
export function tallyOf({ results }: Report, id: string): Tally {
  const own = results.filter(({ capability }) => capability === id);
  const hasRun = own.some(({ status }) => status !== 'skipped');
  const breaksIt = (one: Failure): boolean =>
    one.capability === id && (id !== 'core' || kindOfFailure(one) === 'core');
  const failed = results.filter(
    ({ status, capability, failures }) =>
      status === 'failed' && ((capability === id && id !== 'core') || (hasRun && failures.some(breaksIt))),
  );
  const errored = own.filter(({ status }) => status === 'errored');
  const faults = [...failed.map(kindOfCase), ...errored.map(() => 'errored')];
  return {
    passed: own.filter(({ status }) => status === 'passed'),
    unmet: [...failed, ...errored],
    fault: (['core', 'policy', 'errored'] as const).find((fault) => faults.includes(fault)),
  };
}

/** Undefined if the runtime neither declared nor declined it. */
export function cellFromReport(report: Report, id: string): ParityCell | undefined {
  const { passed, unmet, fault } = tallyOf(report, id);
  const idsOf = (cases: readonly CaseResult[]): string[] => sorted(cases.map((result) => result.id));
  if (fault) {
    const how = fault === 'errored' ? 'Could not be judged' : MEANINGS[fault];
    const reason = `${how}. It passed ${passed.length} of ${counted(passed.length + unmet.length, 'case')}.`;
    return { status: 'failing', evidence: idsOf(unmet), reason };
  }
  if (passed.length > 0) return { status: 'held', evidence: idsOf(passed) };
  const declined = report.runtime.unsupported?.[id];
  if (declined) return { status: 'excluded', evidence: [], reason: declined };
  if (id !== 'core' && !report.runtime.supported?.includes(id)) return undefined;
  const skipped = report.results.find(({ capability, reason }) => capability === id && reason);
  return skipped
    ? { status: 'excluded', evidence: [], reason: `None of its cases could run (${skipped.reason}).` }
    : {
        status: 'planned',
        evidence: [],
        reason: `It is declared, but no case in the ${report.quick ? 'quick selection' : 'report'} holds it.`,
      };
}
