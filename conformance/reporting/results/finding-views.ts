// The findings of a report, joined with their cases and with the baseline. Every format starts from these.
import type { CaseResult, Failure, Report, ReportFinding } from '../../../schemas/generated/index.js';
import { caseName } from '../../engine/case-result.js';
import { SEVERITY_NAMES } from '../findings/catalogue.js';
import { isBug, withFindings } from '../findings/findings.js';
import { isExpectation } from '../findings/kinds/conditions.js';
import { partialLine, scopeLine } from './scope.js';
import { groupBy, isKnown, whyIncomplete } from './summary.js';
import { counted } from './text.js';

export interface FindingView extends ReportFinding {
  /** Its cases, with the one to show first: the example, unless the baseline has that one and lacks another. */
  readonly results: readonly [CaseResult, ...CaseResult[]];
  /** Those in which the baseline does not cover it. Without a baseline, all. */
  readonly newResults: readonly CaseResult[];
  readonly accepted?: { readonly reason: string; readonly link?: string };
}

/** A case's failures that belong to a finding, with the most direct evidence first. */
export const failuresOf = ({ failures }: CaseResult, code: string): Failure[] =>
  failures
    .filter(({ finding }) => finding === code)
    .sort((one, other) => Number(isExpectation(one)) - Number(isExpectation(other)));

/** Worst first. */
export function viewsOf(saved: Report): FindingView[] {
  const { findings, results, gate } = withFindings(saved);
  const byName = new Map(results.map((result) => [caseName(result), result]));
  return findings.flatMap((finding) => {
    const { code, example, cases } = finding;
    const all = [...new Set([example, ...cases].flatMap((one) => byName.get(caseName(one)) ?? []))];
    const newResults = all.filter((result) => failuresOf(result, code).some(({ known }) => !known));
    const [first, ...others] = new Set([...newResults, ...all]);
    const accepted = gate?.accepted?.find((entry) => entry.code === code);
    return first ? [{ ...finding, results: [first, ...others] as const, newResults, accepted }] : [];
  });
}

/** Such as "12 bugs in 45 cases, and 2 differences of policy in 7 cases". No case is counted twice. */
export function findingsLine(findings: readonly ReportFinding[]): string {
  const [bugs, differences] = [findings.filter(isBug), findings.filter((finding) => !isBug(finding))];
  const casesIn = (some: readonly ReportFinding[]): number =>
    new Set(some.flatMap(({ cases }) => cases.map(caseName))).size;
  const within = (count: number): string => (count > 0 ? ` in ${counted(count, 'case')}` : '');
  const first = bugs.length > 0 ? counted(bugs.length, 'bug') + within(casesIn(bugs)) : 'No bugs found';
  if (differences.length === 0) return first;
  const further = within(casesIn(findings) - casesIn(bugs));
  return `${first}, and ${counted(differences.length, 'difference')} of policy${further}`;
}

/** A run that could not be finished never says that it found no bugs. */
export function verdictLine(findings: readonly ReportFinding[], report: Report): string {
  const { errored } = report.summary;
  if (whyIncomplete(report))
    return findings.length > 0 ? `Incomplete. So far: ${findingsLine(findings)}` : 'Incomplete';
  return (
    findingsLine(findings) + (errored > 0 ? `, but ${counted(errored, 'case')} could not be judged` : '')
  );
}

/** A known bug that shows in further cases is not a new bug. */
export function baselineLine(views: readonly FindingView[], report: Report): string | undefined {
  if (report.gate?.baseline === undefined) return undefined;
  const newBugs = views.filter((view) => isBug(view) && view.newResults.length === view.results.length);
  const known = report.results.filter(isKnown).length;
  return `Against the baseline: ${counted(newBugs.length, 'new bug')}. Failed cases: ${report.summary.failed - known} new, ${known} known.`;
}

/** For a report that advises an update of the baseline while it has new failures. */
export function updateWarning(views: readonly FindingView[], { gate }: Report): string | undefined {
  const advice = [...(gate?.objections ?? []).map(({ message }) => message), ...(gate?.warnings ?? [])];
  const codes = views
    .filter(({ newResults, overloaded }) => newResults.length > 0 && !overloaded)
    .map(({ code }) => code);
  if (codes.length === 0 || !advice.some((text) => text.includes('--update-baseline'))) return undefined;
  return `Updating the baseline now would also record new failures as known: ${codes.join(', ')}.`;
}

/** Its count of cases, and what else a reader should know, such as that the baseline has it. */
export function remarksOn(view: FindingView, { gate }: Report): string {
  const { results, newResults, accepted, overloaded } = view;
  const inBaseline =
    newResults.length === 0
      ? accepted
        ? 'accepted'
        : 'known'
      : newResults.length < results.length
        ? `new in ${counted(newResults.length, 'case')}`
        : gate?.baseline !== undefined && 'new';
  return [
    counted(results.length, 'case'),
    inBaseline,
    results.every(({ unstable }) => unstable) && 'unstable',
    overloaded && 'machine overloaded',
  ]
    .filter(Boolean)
    .join(', ');
}

/** The cases of each fixture. */
export const byFixture = (results: readonly CaseResult[]): [CaseResult, ...CaseResult[]][] => [
  ...groupBy(results, ({ id }) => id).values(),
];

/** What the runtime did in a case, in the titles of its findings. The report must have them. */
export const headlineOf = ({ failures }: CaseResult, { findings = [] }: Report): string =>
  findings
    .filter(({ code }) => failures.some(({ finding }) => finding === code))
    .map(({ title, code }) => `${title} (${code})`)
    .join('; ');

/** For the formats that have room only for plain lines before their cases. */
export function summaryLines(report: Report): string[] {
  const views = viewsOf(report);
  const partial = partialLine(report);
  return [
    verdictLine(views, report),
    ...views.map(
      (view) => `${SEVERITY_NAMES[view.severity]}: ${view.title} (${view.code}, ${remarksOn(view, report)})`,
    ),
    ...(partial ? [partial] : []),
    `Judged by ${scopeLine(report)}`,
  ];
}
