// Holds a report to a baseline and to required capabilities.

import type { BaselineEntry, CaseResult, Report, ReportObjection } from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { capabilities, requirements } from '../../../spec/catalogue.js';
import { brokenBy, caseName, inNaturalOrder, wasJudged } from '../../engine/case-result.js';
import { isNewer } from '../../engine/select.js';
import { declaredIn } from '../results/summary.js';
import { entryName, type KnownFailures } from './baseline-file.js';
import { correctionOf } from './corrections.js';
import type { Exists } from './existing-cases.js';

export interface PassCriteria extends KnownFailures {
  readonly file: string;
  readonly exists: Exists;
}

const judgedCases = ({ results }: Report): Map<string, CaseResult> =>
  new Map(
    results
      .filter((result) => wasJudged(result) && !result.overloaded)
      .map((result) => [caseName(result), result]),
  );

/** True only if this run could have shown the failure, and nothing says that the case varies. */
function nowPasses(entry: BaselineEntry, result: CaseResult | undefined, { suite }: Report): boolean {
  if (!result || entry.unstable || result.unstable) return false;
  const since = requirements.get(entry.requirement)?.since;
  return !(since && isNewer(since, suite.spec_version)) && !brokenBy(result).includes(entry.requirement);
}

function staleEntries(report: Report, { failures, exists }: PassCriteria): ReportObjection[] {
  const judged = judgedCases(report);
  return failures.flatMap((entry): ReportObjection[] => {
    if (correctionOf(entry)) return [];
    const subject = entryName(entry);
    const remedy = 'Delete its line, or run with --update-baseline.';
    if (!exists(entry)) {
      const message = `is in the baseline, but no fixture has that id and wire. ${remedy}`;
      return [{ kind: 'no-such-case', subject, message }];
    }
    if (!nowPasses(entry, judged.get(caseName(entry)), report)) return [];
    return [{ kind: 'now-passes', subject, message: `is in the baseline, but now passes. ${remedy}` }];
  });
}

function missingCapabilities(
  report: Report,
  required: readonly string[],
  earlier: readonly string[],
): ReportObjection[] {
  if (!report.runtime.supported) return [];
  const declared = declaredIn(report);
  return [...new Set([...required, ...earlier])]
    .filter((subject) => !declared.has(subject))
    .map((subject) => {
      const reason = report.runtime.unsupported?.[subject];
      const state = reason ? `the runtime declines it (${reason})` : 'the runtime does not declare it';
      if (required.includes(subject))
        return { kind: 'capability-required', subject, message: `is required, but ${state}.` };
      const message = `is in the baseline, but ${state}. If that is meant, delete its line.`;
      return { kind: 'capability-dropped', subject, message };
    });
}

function noLongerObserved({ runtime }: Report, { observes = [] }: PassCriteria): ReportObjection[] {
  const message =
    'is under "observes" in the baseline, but the manifest has no place for it, so its cases are skipped. If that is meant, delete its line.';
  return observes
    .filter((subject) => runtime.observes && !runtime.observes.includes(subject))
    .map((subject) => ({ kind: 'capability-dropped', subject, message }));
}

export const objectionsInOrder = (objections: readonly ReportObjection[]): ReportObjection[] =>
  [...new Map(objections.map((objection) => [objection.subject, objection])).values()].sort((one, other) =>
    inNaturalOrder(one.subject, other.subject),
  );

/** The report with these capabilities required too. */
export function requiring(report: Report, further: readonly string[]): Report {
  const required = [...new Set([...(report.gate?.required ?? []), ...further])].sort();
  const objections = [...(report.gate?.objections ?? []), ...missingCapabilities(report, required, [])];
  return { ...report, gate: { ...report.gate, required, objections: objectionsInOrder(objections) } };
}

/** The report held to this baseline in place of any earlier one, with each failure that it lists marked `known`. */
export function heldTo(report: Report, baseline: PassCriteria): Report {
  const moved = baseline.failures.map((entry) => ({
    ...entry,
    ...correctionOf(entry)?.becomes,
  }));
  const listed = new Set([...baseline.failures, ...moved].map(entryName));
  const results = report.results.map((result) => ({
    ...result,
    failures: result.failures.map(({ known: _, ...failure }) =>
      listed.has(entryName({ ...result, ...failure })) ? { ...failure, known: true } : failure,
    ),
  }));
  const required = report.gate?.required ?? [];
  const objections = objectionsInOrder([
    ...missingCapabilities(report, required, baseline.capabilities),
    ...noLongerObserved(report, baseline),
    ...staleEntries(report, baseline),
  ]);
  const digest = digestOf([baseline.capabilities, baseline.observes ?? [], baseline.failures]);
  return { ...report, results, gate: { baseline: baseline.file, digest, required, objections } };
}

/** Touches only the cases that were judged. It never forgets a capability: that takes a person's edit. */
export function updated(report: Report, baseline: PassCriteria): Omit<KnownFailures, 'fixtures'> {
  const judged = judgedCases(report);
  const kept = baseline.failures.filter(
    (entry) => baseline.exists(entry) && !nowPasses(entry, judged.get(caseName(entry)), report),
  );
  const seen = [...judged.values()].flatMap((result) =>
    brokenBy(result).map((requirement) => ({ id: result.id, wire: result.wire, requirement })),
  );
  const declared = declaredIn(report);
  return {
    capabilities: [
      ...baseline.capabilities,
      ...[...capabilities.keys()].filter((id) => id !== 'core' && declared.has(id)),
    ],
    observes: [...(baseline.observes ?? []), ...(report.runtime.observes ?? [])],
    failures: [...kept, ...seen].map((entry) =>
      judged.get(caseName(entry))?.unstable ? { ...entry, unstable: true } : entry,
    ),
  };
}
