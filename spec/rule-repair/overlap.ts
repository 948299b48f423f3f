// Whether a proposal says what a rule already says.
import type { RuleRecord } from '../../schemas/generated/index.js';
import { scopeOf } from './scopes.js';
import { METRICS } from './scores.js';

export const STOP_WORDS = new Set(
  'a an and are as at be by for from if in is it of on or that the then this to when with you your'.split(
    ' ',
  ),
);
export const GENERIC_TAGS = new Set([
  ...METRICS,
  'breach',
  'stall',
  'regression',
  'trend',
  'global',
  'tool',
  'error',
]);
/** Two texts are one rule if their keywords reach the first figure as a Jaccard index, or the second as containment. */
const BARS = { sharedSignature: [0.3, 0.55], sharedTags: [0.4, 0.65], plain: [0.72, 0.88] } as const;

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** RULE-4: a retired rule is not live, and neither is one with an unknown status. */
export const isLive = ({ status }: RuleRecord): boolean => status === 'active' || status === 'candidate';

const keywordsOf = (text: string): Set<string> =>
  new Set(wordsOf(text).filter((word) => !STOP_WORDS.has(word)));

function barFor(
  proposal: RuleRecord,
  { failure_signatures = [], tags = [] }: RuleRecord,
): readonly [number, number] {
  if (failure_signatures.some((one) => proposal.failure_signatures?.includes(one)))
    return BARS.sharedSignature;
  const shared = tags.filter((tag) => !GENERIC_TAGS.has(tag) && proposal.tags?.includes(tag));
  return shared.length >= 2 ? BARS.sharedTags : BARS.plain;
}

/** REPAIR-4: a rule of any status with the same words, or a live one in the same scope with nearly the same. */
export function coveringRule(proposal: RuleRecord, rules: readonly RuleRecord[]): RuleRecord | undefined {
  const text = wordsOf(proposal.rule).join(' ');
  const own = keywordsOf(proposal.rule);
  function overlaps(rule: RuleRecord): boolean {
    const other = keywordsOf(rule.rule);
    const shared = [...other].filter((word) => own.has(word)).length;
    const [jaccard, containment] = barFor(proposal, rule);
    return (
      shared / (own.size + other.size - shared) >= jaccard ||
      shared / Math.min(own.size, other.size) >= containment
    );
  }
  return (
    rules.find((rule) => wordsOf(rule.rule).join(' ') === text) ??
    rules.find((rule) => isLive(rule) && scopeOf(rule) === scopeOf(proposal) && overlaps(rule))
  );
}
