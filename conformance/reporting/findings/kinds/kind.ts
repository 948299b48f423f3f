// How a kind of finding is written: its words, and how a failure is recognised as one.
import type { CaseResult, Failure, ReportFinding } from '../../../../schemas/generated/index.js';

export type FindingText = Pick<ReportFinding, 'code' | 'severity' | 'title' | 'symptom' | 'remedy'>;

export type Condition = (failure: Failure, result: CaseResult) => boolean;

export interface FindingKind extends FindingText {
  /** It takes the failures of these requirements. */
  readonly breaks: readonly string[];
  /** Only those for which this holds. Kinds that have a condition are tried first. */
  readonly when?: Condition;
  /** The ids of the fixtures that provoke it. By default, those that cite one of `breaks`. */
  readonly provokedBy?: RegExp;
  /** Many causes end in it, so it gives way to any other finding of its case. */
  readonly isGeneral?: true;
  /** It explains no other failure of its case. */
  readonly explainsNothing?: true;
}

type Written = Omit<FindingKind, 'code' | 'severity'>;

export const kindsOf = (
  severity: FindingKind['severity'],
  written: Readonly<Record<string, Written>>,
): FindingKind[] => Object.entries(written).map(([code, kind]) => ({ code, severity, ...kind }));
