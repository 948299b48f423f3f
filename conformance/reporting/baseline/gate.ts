// Checks a report against a baseline and against required capabilities.

import type {
  BaselineEntry,
  CaseResult,
  Report,
  ReportGate,
  ReportObjection,
} from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { requirements } from '../../../spec/catalogue.js';
import { brokenBy, caseName, inNaturalOrder, wasJudged } from '../../engine/case-result.js';
import { isNewer } from '../../engine/select.js';
import { withFindings } from '../findings/findings.js';
import { counted } from '../results/text.js';
import { acceptance, isGone, isPolicyCode } from './accepted-findings.js';
import { entryName, type KnownFailures } from './baseline-file.js';
import {
  exceptionsOf,
  missingCapabilities,
  newlyDeclined,
  noLongerObserved,
  requiredButDeclined,
  untried,
} from './capability-checks.js';
import { correctionOf } from './corrections.js';
import { covers, isBroad } from './entries.js';
import type { Exists } from './existing-cases.js';

export interface PassCriteria extends KnownFailures {
  readonly file: string;
  readonly exists: Exists;
}

const STALE_REMEDY = 'Delete its line, or run with --update-baseline.';
const NO_SUCH_CASE = `is in the baseline, but no fixture has that id and wire. ${STALE_REMEDY}`;

export const judgedCases = ({ results }: Report): Map<string, CaseResult> =>
  new Map(
    results
      .filter((result) => wasJudged(result) && !result.overloaded)
      .map((result) => [caseName(result), result]),
  );

/** True only if this run could have shown the failure, and nothing says that the case varies. */
export function nowPasses(entry: BaselineEntry, result: CaseResult | undefined, { suite }: Report): boolean {
  if (!result || entry.unstable || result.unstable) return false;
  const since = requirements.get(entry.requirement)?.since;
  return !(since && isNewer(since, suite.spec_version)) && !brokenBy(result).includes(entry.requirement);
}

function staleEntries(report: Report, { failures, exists }: PassCriteria): ReportObjection[] {
  const judged = judgedCases(report);
  return failures.flatMap((entry): ReportObjection[] => {
    if (isBroad(entry) && correctionOf(entry, report.runtime.name)) return [];
    if (report.gate?.fail_on === 'fault' && entry.severity === 'policy') return [];
    const subject = entryName(entry);
    if (!exists(entry)) return [{ kind: 'no-such-case', subject, message: NO_SUCH_CASE }];
    if (!nowPasses(entry, judged.get(caseName(entry)), report)) return [];
    return [{ kind: 'now-passes', subject, message: `is in the baseline, but now passes. ${STALE_REMEDY}` }];
  });
}

function staleAcceptances(report: Report, { accepted = [], exists }: PassCriteria): ReportObjection[] {
  const judged = judgedCases(report);
  const strict = accepted.filter(({ code }) => report.gate?.fail_on !== 'fault' || !isPolicyCode(code));
  return strict.flatMap(({ code, cases }) =>
    cases.flatMap((listed): ReportObjection[] => {
      const subject = `${caseName(listed)} ${code}`;
      if (!exists(listed)) return [{ kind: 'no-such-case', subject, message: NO_SUCH_CASE }];
      const message = `is accepted in the baseline, but the case no longer shows it. ${STALE_REMEDY}`;
      return isGone(code, listed, judged.get(caseName(listed)), report)
        ? [{ kind: 'now-passes', subject, message }]
        : [];
    }),
  );
}

/** A runtime that did not start has given no name. */
export const isForAnotherRuntime = (baseline: KnownFailures, { runtime }: Report): boolean =>
  baseline.runtime !== undefined &&
  runtime.supported !== undefined &&
  baseline.runtime.toLowerCase() !== runtime.name.toLowerCase();

const otherRuntime = ({ file, runtime }: PassCriteria, report: Report): ReportObjection => ({
  kind: 'other-runtime',
  subject: file,
  message: `is the baseline of ${runtime}, but this run is of ${report.runtime.name}. Name another file, or change its "runtime" if the runtime was renamed.`,
});

function broadEntries({ file, failures }: PassCriteria): string[] {
  const count = failures.filter(isBroad).length;
  if (count === 0) return [];
  return [
    `${file} has ${counted(count, 'line')} without "checks". Such a line covers every failure of its requirement in its case, even a more severe one. Run with --update-baseline to narrow it.`,
  ];
}

const ifAny = (warnings: readonly string[]): { warnings?: string[] } =>
  warnings.length > 0 ? { warnings: [...new Set(warnings)] } : {};

export const objectionsInOrder = (objections: readonly ReportObjection[]): ReportObjection[] =>
  [...new Map(objections.map((objection) => [objection.subject, objection])).values()].sort((one, other) =>
    inNaturalOrder(one.subject, other.subject),
  );

/** The report with these capabilities required too. */
export function requiring(report: Report, further: readonly string[]): Report {
  const required = [...new Set([...(report.gate?.required ?? []), ...further])].sort();
  const objections = [
    ...(report.gate?.objections ?? []),
    ...missingCapabilities(report, required, []),
    ...requiredButDeclined(report, required),
  ];
  const warnings = ifAny([...(report.gate?.warnings ?? []), ...untried(report, required)]);
  return {
    ...report,
    gate: { ...report.gate, required, objections: objectionsInOrder(objections), ...warnings },
  };
}

/** Apply it before `againstBaseline`, which reads it. */
export function failingOn(report: Report, fail_on: ReportGate['fail_on']): Report {
  return { ...report, gate: { required: [], objections: [], ...report.gate, fail_on } };
}

/** The report compared with this baseline in place of any earlier one, with each failure that it lists marked `known`. */
export function againstBaseline(saved: Report, given: PassCriteria): Report {
  const report = withFindings(saved);
  const isForeign = isForAnotherRuntime(given, report);
  // Another runtime's baseline excuses nothing, and demands nothing.
  const { file, exists } = given;
  const baseline: PassCriteria = isForeign
    ? { file, exists, fixtures: [], capabilities: [], failures: [], declined: exceptionsOf(report) }
    : given;
  const { accepted = [] } = baseline;
  const isAccepted = acceptance(accepted);
  const moved = baseline.failures.filter(isBroad).map((entry) => ({
    ...entry,
    ...correctionOf(entry, report.runtime.name)?.becomes,
  }));
  const listed = new Map([...moved, ...baseline.failures].map((entry) => [entryName(entry), entry]));
  const results = report.results.map((result) => ({
    ...result,
    failures: result.failures.map(({ known: _, ...failure }) => {
      const entry = listed.get(entryName({ ...result, ...failure }));
      const isKnown = (entry && covers(entry, failure)) || isAccepted(failure.finding, result);
      return isKnown ? { ...failure, known: true } : failure;
    }),
  }));
  const { required = [], fail_on } = report.gate ?? {};
  const objections = objectionsInOrder([
    ...missingCapabilities(report, required, baseline.capabilities),
    ...noLongerObserved(report, baseline),
    ...newlyDeclined(report, baseline),
    ...staleEntries(report, baseline),
    ...staleAcceptances(report, baseline),
    ...(isForeign ? [otherRuntime(given, report)] : []),
  ]);
  const digest = digestOf([baseline.capabilities, baseline.observes ?? [], baseline.failures, ...accepted]);
  return {
    ...report,
    results,
    gate: {
      baseline: baseline.file,
      digest,
      required,
      objections,
      ...(fail_on && { fail_on }),
      ...(accepted.length > 0 && {
        accepted: accepted.map(({ code, reason, link }) => ({ code, reason, link })),
      }),
      ...ifAny(broadEntries(baseline)),
    },
  };
}
