// What an entry of a baseline covers: the checks that failed when it was written, at the severity that they had.
import type { BaselineEntry, CaseResult, Failure } from '../../../schemas/generated/index.js';
import type { Severity } from '../../../spec/kit/requirement.js';
import { brokenBy, inNaturalOrder } from '../../engine/case-result.js';
import { SEVERITIES } from '../../engine/severity.js';

const worstSeverity = (parts: readonly { readonly severity?: Severity }[]): Severity | undefined =>
  SEVERITIES.find((severity) => parts.some((part) => part.severity === severity));

function sortedChecks(checks: readonly string[]): string[] | undefined {
  return checks.length > 0 ? [...new Set(checks)].sort(inNaturalOrder) : undefined;
}

/** Written before entries named their checks, so it covers every failure of its requirement in its case. */
export const isBroad = ({ checks, severity }: BaselineEntry): boolean => !checks && !severity;

export function covers(entry: BaselineEntry, failure: Failure): boolean {
  const isMoreSevere = entry.severity !== undefined && worstSeverity([entry, failure]) !== entry.severity;
  // A race may show in another check each time.
  const checks = entry.unstable ? undefined : entry.checks;
  return !isMoreSevere && (!checks || failure.check === undefined || checks.includes(failure.check));
}

/** One entry for each requirement that the case broke. */
export function entriesOf(result: CaseResult): BaselineEntry[] {
  return brokenBy(result).map((requirement) => {
    const failures = result.failures.filter((failure) => failure.requirement === requirement);
    const checks = sortedChecks(failures.flatMap(({ check }) => check ?? []));
    return { id: result.id, wire: result.wire, requirement, severity: worstSeverity(failures), checks };
  });
}

/** Two lines for one case and requirement, as one that covers what either did. */
export function joined(entry: BaselineEntry, duplicate: BaselineEntry = entry): BaselineEntry {
  return {
    id: entry.id,
    wire: entry.wire,
    requirement: entry.requirement,
    severity: worstSeverity([entry, duplicate]),
    checks: sortedChecks([...(entry.checks ?? []), ...(duplicate.checks ?? [])]),
    unstable: entry.unstable || duplicate.unstable,
    note: entry.note ?? duplicate.note,
  };
}
