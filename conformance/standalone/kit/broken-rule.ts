import type { BrokenRule } from '../../../schemas/generated/index.js';
import { formatPath } from '../../../schemas/load/explain.js';
import type { Violation } from '../../model/kit/exchange.js';
import { describeEvidence } from '../../model/kit/rule.js';

export function brokenRuleOf({ rule, requirement, message, place, remedy, evidence }: Violation): BrokenRule {
  return {
    rule,
    requirement,
    message,
    path: formatPath(place),
    remedy,
    evidence: describeEvidence(evidence),
  };
}

export function describeBrokenRule({ rule, path, message, remedy, evidence }: BrokenRule): string {
  return [
    `${rule} at ${path}`,
    `  The provider says: ${message}`,
    `  To mend it: ${remedy}`,
    `  Evidence: ${evidence}`,
  ].join('\n');
}
