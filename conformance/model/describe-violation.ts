import { formatPath } from '../../schemas/load/explain.js';
import type { Violation } from './kit/exchange.js';
import { describeEvidence } from './kit/rule.js';

/** The provider's error, and then the rule with its place, remedy and evidence. */
export function describeViolation({ message, rule, place, remedy, evidence }: Violation): string {
  const at = place.length > 0 ? ` at ${formatPath(place)}` : '';
  return `${message} [${rule}${at}. ${remedy} Evidence: ${describeEvidence(evidence)}]`;
}
