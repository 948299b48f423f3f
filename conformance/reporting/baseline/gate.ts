// Holds a report to a baseline and to required capabilities.

import type {
  BaselineEntry,
  CaseResult,
  Report,
  ReportGate,
  ReportObjection,
} from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { capabilities, requirements } from '../../../spec/catalogue.js';
import { brokenBy, caseName, inNaturalOrder, wasJudged } from '../../engine/case-result.js';
import { exceptionsIn, splitDeclared } from '../../engine/declaration.js';
import { isNewer } from '../../engine/select.js';
import { declaredIn } from '../results/summary.js';
import { counted } from '../results/text.js';
import { entryName, type KnownFailures } from './baseline-file.js';
import { correctionOf } from './corrections.js';
import { covers, entriesOf, isBroad } from './entries.js';
import type { Exists } from './existing-cases.js';
import { WITHDRAWN_CAPABILITIES } from './loosened-checks.js';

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
    if (isBroad(entry) && correctionOf(entry, report.runtime.name)) return [];
    if (report.gate?.fail_on === 'fault' && entry.severity === 'policy') return [];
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
  const withdrawn = WITHDRAWN_CAPABILITIES.get(report.runtime.name) ?? [];
  return [...new Set([...required, ...earlier.filter((id) => !withdrawn.includes(id))])]
    .filter((subject) => !declared.has(subject) && !declared.has(splitDeclared(subject).id))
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

const exceptionsOf = ({ runtime: { supported = [], unsupported } }: Report): string[] =>
  exceptionsIn({ supported, unsupported });

function newlyDeclined(report: Report, { declined = [] }: PassCriteria): ReportObjection[] {
  const message =
    'is declined, so its cases are skipped. If that is meant, add it under "declined" in the baseline, or run with --update-baseline.';
  return exceptionsOf(report)
    .filter((subject) => !declined.includes(subject))
    .map((subject) => ({ kind: 'capability-dropped', subject, message }));
}

const capabilityOf = (id: string): string => requirements.get(id)?.capability ?? id;

/** A capability is required whole. */
function requiredButDeclined(report: Report, required: readonly string[]): ReportObjection[] {
  return exceptionsOf(report).flatMap((subject): ReportObjection[] => {
    const capability = capabilityOf(splitDeclared(subject).id);
    const message = `is declined, but ${capability} is required.`;
    return required.includes(capability) ? [{ kind: 'capability-required', subject, message }] : [];
  });
}

/** A shard cannot tell, since another may have tried them. */
function untried(report: Report, required: readonly string[]): string[] {
  if (report.shard || report.interrupted) return [];
  const tried = new Set(
    report.results
      .filter(wasJudged)
      .flatMap((result) => [
        result.capability,
        `wire.${result.wire}`,
        ...result.requirements.map(capabilityOf),
      ]),
  );
  const declared = declaredIn(report);
  return required
    .filter((id) => declared.has(id) && !tried.has(id))
    .map((id) => `${id} is required and declared, but no case of this run tried it.`);
}

function broadEntries({ file, failures }: PassCriteria): string[] {
  const count = failures.filter(isBroad).length;
  if (count === 0) return [];
  return [
    `${file} has ${counted(count, 'line')} without "checks". Such a line covers every failure of its requirement in its case, even a graver one. Run with --update-baseline to narrow it.`,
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

/** Apply it before `heldTo`, which reads it. */
export function failingOn(report: Report, fail_on: ReportGate['fail_on']): Report {
  return { ...report, gate: { required: [], objections: [], ...report.gate, fail_on } };
}

/** The report held to this baseline in place of any earlier one, with each failure that it lists marked `known`. */
export function heldTo(report: Report, baseline: PassCriteria): Report {
  const moved = baseline.failures.filter(isBroad).map((entry) => ({
    ...entry,
    ...correctionOf(entry, report.runtime.name)?.becomes,
  }));
  const listed = new Map([...moved, ...baseline.failures].map((entry) => [entryName(entry), entry]));
  const results = report.results.map((result) => ({
    ...result,
    failures: result.failures.map(({ known: _, ...failure }) => {
      const entry = listed.get(entryName({ ...result, ...failure }));
      return entry && covers(entry, failure) ? { ...failure, known: true } : failure;
    }),
  }));
  const { required = [], fail_on } = report.gate ?? {};
  const objections = objectionsInOrder([
    ...missingCapabilities(report, required, baseline.capabilities),
    ...noLongerObserved(report, baseline),
    ...newlyDeclined(report, baseline),
    ...staleEntries(report, baseline),
  ]);
  const digest = digestOf([baseline.capabilities, baseline.observes ?? [], baseline.failures]);
  return {
    ...report,
    results,
    gate: {
      baseline: baseline.file,
      digest,
      required,
      objections,
      ...(fail_on && { fail_on }),
      ...ifAny(broadEntries(baseline)),
    },
  };
}

/** Touches only the cases that were judged. It never forgets a capability: that takes a person's edit. */
export function updated(report: Report, baseline: PassCriteria): Omit<KnownFailures, 'fixtures'> {
  const judged = judgedCases(report);
  const seen = [...judged.values()].flatMap(entriesOf);
  const again = new Set(seen.map(entryName));
  const kept = baseline.failures
    .filter((entry) => baseline.exists(entry) && !nowPasses(entry, judged.get(caseName(entry)), report))
    // An entry that was seen again keeps its note, and covers only what failed this time.
    .map((entry) =>
      again.has(entryName(entry)) && !entry.unstable
        ? { ...entry, severity: undefined, checks: undefined }
        : entry,
    );
  const declared = declaredIn(report);
  return {
    capabilities: [
      ...baseline.capabilities,
      ...[...declared].filter((id) => id !== 'core' && capabilities.has(splitDeclared(id).id)),
    ],
    observes: [...(baseline.observes ?? []), ...(report.runtime.observes ?? [])],
    declined: exceptionsOf(report),
    failures: [...kept, ...seen].map((entry) =>
      judged.get(caseName(entry))?.unstable ? { ...entry, unstable: true } : entry,
    ),
  };
}
