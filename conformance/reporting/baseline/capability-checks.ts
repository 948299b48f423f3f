// Finds what a runtime no longer declares, or lacks although `--require` names it.
import type { Report, ReportObjection } from '../../../schemas/generated/index.js';
import { requirements } from '../../../spec/catalogue.js';
import { wasJudged } from '../../engine/case-result.js';
import { exceptionsIn, splitDeclared } from '../../engine/declaration.js';
import { declaredIn } from '../results/summary.js';
import type { KnownFailures } from './baseline-file.js';
import { WITHDRAWN_CAPABILITIES } from './loosened-checks.js';

export function missingCapabilities(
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

export function noLongerObserved({ runtime }: Report, { observes = [] }: KnownFailures): ReportObjection[] {
  const message =
    'is under "observes" in the baseline, but the manifest has no place for it, so its cases are skipped. If that is meant, delete its line.';
  return observes
    .filter((subject) => runtime.observes && !runtime.observes.includes(subject))
    .map((subject) => ({ kind: 'capability-dropped', subject, message }));
}

export const exceptionsOf = ({ runtime: { supported = [], unsupported } }: Report): string[] =>
  exceptionsIn({ supported, unsupported });

export function newlyDeclined(report: Report, { declined = [] }: KnownFailures): ReportObjection[] {
  const message =
    'is declined, so its cases are skipped. If that is meant, add it under "declined" in the baseline, or run with --update-baseline.';
  return exceptionsOf(report)
    .filter((subject) => !declined.includes(subject))
    .map((subject) => ({ kind: 'capability-dropped', subject, message }));
}

const capabilityOf = (id: string): string => requirements.get(id)?.capability ?? id;

/** To decline one requirement or wire of a required capability fails the run too. */
export function requiredButDeclined(report: Report, required: readonly string[]): ReportObjection[] {
  return exceptionsOf(report).flatMap((subject): ReportObjection[] => {
    const capability = capabilityOf(splitDeclared(subject).id);
    const message = `is declined, but ${capability} is required.`;
    return required.includes(capability) ? [{ kind: 'capability-required', subject, message }] : [];
  });
}

/** Warnings of required capabilities that no case tested. A shard gives none, since another may test them. */
export function untried(report: Report, required: readonly string[]): string[] {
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
