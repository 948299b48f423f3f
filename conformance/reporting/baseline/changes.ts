// What `--update-baseline` and `--accept` make of a baseline.
import type { Report, ReportAcceptance } from '../../../schemas/generated/index.js';
import { capabilities } from '../../../spec/catalogue.js';
import { caseName } from '../../engine/case-result.js';
import { splitDeclared } from '../../engine/declaration.js';
import { withFindings } from '../findings/findings.js';
import { declaredIn } from '../results/summary.js';
import { acceptance, isGone } from './accepted-findings.js';
import { entryName, type KnownFailures } from './baseline-file.js';
import { exceptionsOf } from './capability-checks.js';
import { entriesOf } from './entries.js';
import { judgedCases, nowPasses, type PassCriteria } from './gate.js';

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
  // An entry is dropped if an accepted finding covers all of its failures.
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
