// Keeps "breaks a provider's rule or has an unwanted effect" apart from "differs from this spec's policy".
import type { Failure } from '../../schemas/generated/index.js';
import type { Requirement, Severity } from '../../spec/kit/requirement.js';

export type FailureKind = NonNullable<Failure['kind']>;

/** Worst first. */
export const SEVERITIES: readonly Severity[] = [
  'unwanted-effect',
  'wedged-conversation',
  'wrong-result',
  'policy',
];

export const FAILURE_KINDS: readonly FailureKind[] = ['core', 'policy'];
export const MEANINGS: Readonly<Record<FailureKind, string>> = {
  core: "Breaks a provider's rule or has an unwanted effect",
  policy: "Differs from this spec's policy",
};

export const kindOf = (severity: Severity): FailureKind => (severity === 'policy' ? 'policy' : 'core');

/** Whether every harness that has the capability must meet it, whatever its policy. */
const isPolicyFree = (capability: string): boolean => /^(core$|portable\.|acp\.)/.test(capability);

/** The severity of a failed check that states none of its own. */
export function severityOf(
  { severity = 'policy', boundedByCase }: Requirement,
  caseCapability: string,
): Severity {
  return boundedByCase && !isPolicyFree(caseCapability) ? 'policy' : severity;
}
