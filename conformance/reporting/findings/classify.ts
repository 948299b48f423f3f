// Traces each failure of a case to its root cause.
import type { CaseResult, Failure } from '../../../schemas/generated/index.js';
import { requirements } from '../../../spec/catalogue.js';
import type { Severity } from '../../../spec/kit/requirement.js';
import { SEVERITIES } from '../../engine/severity.js';
import { FAILED_PACK_TEST, FINDING_KINDS, type FindingKind, fallbackKind, isPackTest } from './catalogue.js';
import { isExpectation, isRefusal } from './kinds/conditions.js';

const CONDITIONAL_FIRST = FINDING_KINDS.toSorted((one, other) => Number(!one.when) - Number(!other.when));

/** The first reports gave a failure no `severity`, and some no `kind`. */
export function severityOfFailure({ severity, kind, capability, requirement }: Failure): Severity {
  if (severity) return severity;
  const known = requirements.get(requirement);
  if ((kind ?? capability ?? known?.capability) !== 'core') return 'policy';
  // Such a requirement was a fault only for the effect that it forbids.
  return known?.severity === 'policy' ? 'unwanted-effect' : (known?.severity ?? 'wrong-result');
}

function ownKind(failure: Failure, result: CaseResult): FindingKind {
  if (isPackTest(result)) return FAILED_PACK_TEST;
  const severity = severityOfFailure(failure);
  const fits = (kind: FindingKind): boolean =>
    (kind.severity === 'policy') === (severity === 'policy') &&
    kind.breaks.includes(failure.requirement) &&
    (kind.when?.(failure, result) ?? true);
  return CONDITIONAL_FIRST.find(fits) ?? fallbackKind(failure, severity);
}

/** A failed check of a specific kind. No other failure explains it. */
const DIRECT_EVIDENCE = 6;

interface PossibleCause {
  readonly kind: FindingKind;
  /** How directly the failure shows a cause. A higher one explains a lower one. */
  readonly weight: number;
}

function possibleCauseOf(failure: Failure, result: CaseResult): PossibleCause {
  const kind = ownKind(failure, result);
  if (kind.severity === 'policy') return { kind, weight: isExpectation(failure) ? 0 : 1 };
  if (kind.isGeneral) return { kind, weight: isExpectation(failure) ? 2 : isRefusal(failure) ? 5 : 3 };
  return { kind, weight: isExpectation(failure) ? 4 : DIRECT_EVIDENCE };
}

const severityRank = ({ severity }: FindingKind): number => -SEVERITIES.indexOf(severity);

/** A failure never joins the finding of a less severe one. */
const explains = (cause: PossibleCause, effect: PossibleCause): boolean =>
  cause.weight > effect.weight &&
  !cause.kind.explainsNothing &&
  severityRank(cause.kind) >= severityRank(effect.kind);

/** The kind of each of the case's failures, in their order. */
export function kindsIn(result: CaseResult): FindingKind[] {
  const candidates = result.failures.map((failure) => possibleCauseOf(failure, result));
  const causes = [...new Map(candidates.map((one) => [`${one.kind.code} ${one.weight}`, one])).values()].sort(
    (one, other) => other.weight - one.weight || severityRank(other.kind) - severityRank(one.kind),
  );
  const isOwnCause = (candidate: PossibleCause): boolean =>
    causes.some(({ kind, weight }) => kind.code === candidate.kind.code && weight === DIRECT_EVIDENCE);
  return candidates.map((candidate) =>
    isOwnCause(candidate)
      ? candidate.kind
      : (causes.find((cause) => explains(cause, candidate)) ?? candidate).kind,
  );
}
