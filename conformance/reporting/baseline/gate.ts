// Checks a report against a baseline and against required capabilities.

import type {
  BaselineEntry,
  CaseResult,
  Report,
  ReportAcceptance,
  ReportGate,
  ReportObjection,
} from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { capabilities, requirements } from '../../../spec/catalogue.js';
import { brokenBy, caseName, inNaturalOrder, wasJudged } from '../../engine/case-result.js';
import { exceptionsIn, splitDeclared } from '../../engine/declaration.js';
import { isNewer } from '../../engine/select.js';
import { withFindings } from '../findings/findings.js';
import { declaredIn } from '../results/summary.js';
import { counted } from '../results/text.js';
import { acceptance, isGone, isPolicyCode } from './accepted-findings.js';
import { entryName, type KnownFailures } from './baseline-file.js';
import { correctionOf } from './corrections.js';
import { covers, entriesOf, isBroad } from './entries.js';
import type { Exists } from './existing-cases.js';
import { WITHDRAWN_CAPABILITIES } from './loosened-checks.js';

export interface PassCriteria extends KnownFailures {
  readonly file: string;
  readonly exists: Exists;
}

const STALE_REMEDY = 'Delete its line, or run with --update-baseline.';
const NO_SUCH_CASE = `is in the baseline, but no fixture has that id and wire. ${STALE_REMEDY}`;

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
export const isForAnother = (baseline: KnownFailures, { runtime }: Report): boolean =>
  baseline.runtime !== undefined &&
  runtime.supported !== undefined &&
  baseline.runtime.toLowerCase() !== runtime.name.toLowerCase();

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

const otherRuntime = ({ file, runtime }: PassCriteria, report: Report): ReportObjection => ({
  kind: 'other-runtime',
  subject: file,
  message: `is the baseline of ${runtime}, but this run is of ${report.runtime.name}. Name another file, or change its "runtime" if the runtime was renamed.`,
});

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
export function heldTo(saved: Report, given: PassCriteria): Report {
  const report = withFindings(saved);
  const isForeign = isForAnother(given, report);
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

/** Touches only the cases that were judged. It never forgets a capability: that takes a person's edit. */
export function updated(saved: Report, baseline: PassCriteria): Omit<KnownFailures, 'fixtures'> {
  const report = withFindings(saved);
  const judged = judgedCases(report);
  const accepted = (baseline.accepted ?? []).map((entry) => ({
    ...entry,
    cases: entry.cases
      .filter(
        (listed) =>
          baseline.exists(listed) && !isGone(entry.code, listed, judged.get(caseName(listed)), report),
      )
      .map((listed) => (judged.get(caseName(listed))?.unstable ? { ...listed, unstable: true } : listed)),
  }));
  const isAccepted = acceptance(accepted);
  const seen = [...judged.values()].flatMap((result) =>
    entriesOf({ ...result, failures: result.failures.filter(({ finding }) => !isAccepted(finding, result)) }),
  );
  const again = new Set(seen.map(entryName));
  // A line gives way to an accepted finding that covers all of it.
  const failing = new Set([...judged.values()].flatMap(entriesOf).map(entryName));
  const kept = baseline.failures
    .filter((entry) => baseline.exists(entry) && !nowPasses(entry, judged.get(caseName(entry)), report))
    .filter((entry) => again.has(entryName(entry)) || !failing.has(entryName(entry)))
    // An entry that was seen again keeps its note, and covers only what failed this time.
    .map((entry) =>
      again.has(entryName(entry)) && !entry.unstable
        ? { ...entry, severity: undefined, checks: undefined }
        : entry,
    );
  const declared = declaredIn(report);
  return {
    runtime: baseline.runtime ?? report.runtime.name,
    accepted,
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

/** Accepts a finding in the cases that show it, and changes nothing else but the lines that this replaces. */
export function accepting(
  saved: Report,
  baseline: PassCriteria,
  { code, reason, link }: ReportAcceptance,
): Omit<KnownFailures, 'fixtures'> {
  const report = withFindings(saved);
  const shown = [...judgedCases(report).values()].filter(({ failures }) =>
    failures.some(({ finding }) => finding === code),
  );
  const replaced = new Set(
    shown.flatMap((result) =>
      entriesOf(result)
        .filter(({ requirement }) =>
          result.failures.every((failure) => failure.requirement !== requirement || failure.finding === code),
        )
        .map(entryName),
    ),
  );
  const varying = new Set(baseline.failures.filter(({ unstable }) => unstable).map(caseName));
  const cases = shown.map(({ id, wire, unstable }) => ({
    id,
    wire,
    unstable: unstable || varying.has(caseName({ id, wire })),
  }));
  return {
    ...baseline,
    runtime: baseline.runtime ?? report.runtime.name,
    accepted: [...(baseline.accepted ?? []), { code, reason, link, cases }],
    failures: baseline.failures.filter((entry) => !replaced.has(entryName(entry))),
  };
}
