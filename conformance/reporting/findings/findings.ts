// A report's failures, gathered by root cause. It reads nothing but the report.
import type { CaseResult, Report, ReportFinding } from '../../../schemas/generated/index.js';
import { inNaturalOrder } from '../../engine/case-result.js';
import { SEVERITIES } from '../../engine/severity.js';
import { FINDING_KINDS, type FindingKind, provokes } from './catalogue.js';
import { kindsIn } from './classify.js';

export type ReportWithFindings = Report & { findings: ReportFinding[] };

export const isBug = ({ severity }: Pick<ReportFinding, 'severity'>): boolean => severity !== 'policy';

function inOrderOfHarm(one: ReportFinding, other: ReportFinding): number {
  const place = ({ code }: ReportFinding): number =>
    FINDING_KINDS.findIndex((kind) => kind.code === code) + 1 || FINDING_KINDS.length + 1;
  return (
    SEVERITIES.indexOf(one.severity) - SEVERITIES.indexOf(other.severity) ||
    place(one) - place(other) ||
    inNaturalOrder(one.code, other.code)
  );
}

/** The case that shows it most plainly: a steady one that is about it and nothing else, with the fewest steps. */
function exampleOf(kind: FindingKind, cases: readonly [CaseResult, ...CaseResult[]]): CaseResult {
  const drawbacks = (result: CaseResult): boolean[] => [
    Boolean(result.overloaded),
    !result.timeline,
    Boolean(result.unstable),
    result.failures.some(({ finding }) => finding !== kind.code),
    !provokes(kind, result),
  ];
  const rank = (result: CaseResult): string =>
    `${drawbacks(result).map(Number).join('')} ${result.timeline?.length ?? 0}`;
  return cases.reduce((best, result) => (inNaturalOrder(rank(result), rank(best)) < 0 ? result : best));
}

function findingOf(kind: FindingKind, cases: readonly [CaseResult, ...CaseResult[]]): ReportFinding {
  const { code, severity, title, symptom, remedy } = kind;
  const failures = cases.flatMap((result) => result.failures.filter(({ finding }) => finding === code));
  const reference = ({ id, wire }: CaseResult) => ({ id, ...(wire && { wire }) });
  return {
    ...{ code, severity, title, symptom, remedy },
    requirements: [...new Set(failures.map(({ requirement }) => requirement))].sort(inNaturalOrder),
    cases: cases.map(reference),
    example: reference(exampleOf(kind, cases)),
    ...(cases.every(({ overloaded }) => overloaded) && { overloaded: true }),
  };
}

/**
 * The report with its `findings`, and with the code of one on each failure. An abridged report keeps those that it
 * has, because they were derived from more evidence than is left.
 */
export function withFindings(report: Report): ReportWithFindings {
  if (report.abridged && report.findings) return { ...report, findings: report.findings };
  const groups = new Map<string, { kind: FindingKind; cases: [CaseResult, ...CaseResult[]] }>();
  const results = report.results.map((found) => {
    if (found.status !== 'failed') return found;
    const kinds = kindsIn(found);
    const failures = found.failures.map((failure, index) => ({ ...failure, finding: kinds[index]?.code }));
    const result = { ...found, failures };
    for (const kind of kinds) {
      const group = groups.get(kind.code);
      if (!group) groups.set(kind.code, { kind, cases: [result] });
      else if (group.cases.at(-1) !== result) group.cases.push(result);
    }
    return result;
  });
  const findings = [...groups.values()].map(({ kind, cases }) => findingOf(kind, cases)).sort(inOrderOfHarm);
  const { version, suite, runtime, summary, findings: _, results: __, ...rest } = report;
  return { version, suite, runtime, summary, findings, ...rest, results };
}

/** Worst first. */
export const findingsOf = (report: Report): ReportFinding[] => withFindings(report).findings;
