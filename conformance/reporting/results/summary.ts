// What a report means. Every format says it in these words.
import type {
  CaseResult,
  Failure,
  Report,
  ReportObjection,
  ReportTally,
} from '../../../schemas/generated/index.js';
import { inNaturalOrder, wasJudged } from '../../engine/case-result.js';
import { declaredBy } from '../../engine/declaration.js';
import { type FailureKind, kindOf } from '../../engine/severity.js';
import { severityOfFailure } from '../findings/classify.js';

export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export const kindOfFailure = (failure: Failure): FailureKind => kindOf(severityOfFailure(failure));

export const kindOfCase = ({ failures }: CaseResult): FailureKind =>
  failures.some((failure) => kindOfFailure(failure) === 'core') ? 'core' : 'policy';

export const failedWith = (results: readonly CaseResult[], failureKind: FailureKind): CaseResult[] =>
  results.filter((result) => result.status === 'failed' && kindOfCase(result) === failureKind);

export function declaredIn({ runtime }: Report): Set<string> {
  const { supported = [], unsupported } = runtime;
  return new Set(['core', ...supported.filter((id) => declaredBy({ supported, unsupported })(id))]);
}

/** Whether the baseline lists every failure of the case. */
export const isKnown = ({ status, failures }: CaseResult): boolean =>
  status === 'failed' && failures.length > 0 && failures.every(({ known }) => known);

/** Why a failed case does not fail the run, if it does not. */
export function whyTolerated(result: CaseResult, { gate }: Pick<Report, 'gate'>): string | undefined {
  if (isKnown(result)) return 'in the baseline';
  const hasNewFault = result.failures.some((failure) => !failure.known && kindOfFailure(failure) === 'core');
  const isAllowed = result.status === 'failed' && gate?.fail_on === 'fault' && !hasNewFault;
  return isAllowed ? 'a difference of policy' : undefined;
}

const failsTheRun = (result: CaseResult, report: Report): boolean =>
  result.status === 'errored' || (result.status === 'failed' && !whyTolerated(result, report));

export const warningsOf = ({ warnings = [], gate }: Report): string[] => [
  ...warnings,
  ...(gate?.warnings ?? []),
];

export const marksOf = (result: CaseResult): string[] => [
  ...(isKnown(result) ? ['known'] : []),
  ...(result.unstable ? ['unstable'] : []),
];

export const wiresOf = (group: readonly CaseResult[]): string =>
  group.flatMap(({ wire }) => wire ?? []).join(', ');

/** `core` first. */
export function byCapability(results: readonly CaseResult[]): [string, [CaseResult, ...CaseResult[]]][] {
  return [...groupBy(results, ({ capability }) => capability)].sort(
    ([one], [other]) => Number(other === 'core') - Number(one === 'core') || inNaturalOrder(one, other),
  );
}

/** The errored cases, in groups that have the same reason. */
export const erroredByReason = ({ results }: Report): [CaseResult, ...CaseResult[]][] => [
  ...groupBy(
    results.filter(({ status }) => status === 'errored'),
    ({ reason = '' }) => reason,
  ).values(),
];

/** Why none of a capability's cases ran, if none did. */
export function whySkipped(group: readonly CaseResult[]): string | undefined {
  const [first] = group;
  if (!first || group.some(({ status }) => status !== 'skipped')) return undefined;
  return (first.reason ?? '').replace(`${first.capability}: `, '');
}

export function whyIncomplete({ interrupted, runtime, results, shard }: Report): string | undefined {
  if (interrupted) return 'the run was interrupted';
  if (!runtime.supported && !results.some(wasJudged)) return 'the runtime did not start';
  // Every case of one shard may be skipped. The merged report decides.
  if ((shard?.count ?? 1) > 1 || results.some(({ status }) => status !== 'skipped')) return undefined;
  const unobservable = results.find(({ reason }) => reason?.startsWith('the manifest cannot'))?.reason;
  return `no case ran, because ${unobservable ?? 'the runtime declares none of the wires or capabilities that they need'}`;
}

export function exitCodeOf(report: Report): 0 | 1 | 2 {
  if (report.interrupted || (whyIncomplete(report) && !report.gate?.objections.length)) return 2;
  return report.results.some((result) => failsTheRun(result, report)) || report.gate?.objections.length
    ? 1
    : 0;
}

export function countsLine({ summary }: Report): string {
  return (['passed', 'failed', 'skipped', 'errored'] as const)
    .map((status) => `${summary[status]} ${status}`)
    .join(', ');
}

/** Without it, a run that exits 0 would end on its count of failed cases. */
export function passLine(report: Report): string | undefined {
  const reasons = new Set(report.results.flatMap((result) => whyTolerated(result, report) ?? []));
  if (reasons.size === 0 || exitCodeOf(report) !== 0) return undefined;
  return `The run passes, because each failed case is ${[...reasons].join(' or ')}.`;
}

const OBJECTION_REASONS: Readonly<Record<ReportObjection['kind'], string>> = {
  'now-passes': 'the baseline lists a failure that no longer occurs',
  'no-such-case': 'the baseline lists a case that does not exist',
  'capability-dropped': 'the runtime offers less than the baseline lists',
  'capability-required': 'a required capability is missing or partly declined',
  'other-runtime': 'the baseline belongs to another runtime',
};

/** Without it, a run that fails with no failed case would read as a success. */
export function failLine(report: Report): string | undefined {
  const reasons = new Set(report.gate?.objections.map(({ kind }) => OBJECTION_REASONS[kind]));
  if (reasons.size === 0 || exitCodeOf(report) !== 1) return undefined;
  const also = report.results.some((result) => failsTheRun(result, report)) ? 'also ' : '';
  return `The run ${also}fails because ${[...reasons].join(', and ')}.`;
}

export function coverageLine({ coverage }: Report, { withTransitions = true } = {}): string | undefined {
  if (!coverage) return undefined;
  const share = ({ covered, missed }: ReportTally): string =>
    `${covered.length} of ${covered.length + missed.length}`;
  // Only a runtime that declares that it follows the charts is replayed when it passes.
  const transitions =
    withTransitions && coverage.transitions.covered.length > 0
      ? `${share(coverage.transitions)} chart transitions and `
      : '';
  return `Covered ${transitions}${share(coverage.requirements)} requirements.`;
}

export function policyLine(report: Report): string | undefined {
  const count = report.results.filter((result) => !isKnown(result) && whyTolerated(result, report)).length;
  return count > 0
    ? `Failed cases that only differ in policy, which --fail-on bug allows: ${count}.`
    : undefined;
}
