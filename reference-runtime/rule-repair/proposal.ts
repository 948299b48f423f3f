import type { RuleNotice, RuleRecord, RuleWatch } from '../../schemas/generated/index.js';
import { countsAgainst } from '../../spec/rule-repair/evidence.js';
import { chooseScope } from '../../spec/rule-repair/scopes.js';
import { BASELINE_WINDOW } from './notices.js';
import { clean } from './store/clean.js';
import { newId } from './store/store.js';

export type Proposal = Pick<
  RuleRecord,
  'rule' | 'rationale' | 'metric' | 'tags' | 'scope' | 'scope_rationale' | 'applicability'
>;

/** The record that a proposal would become. Throws what the repair agent must put right. */
export function candidateOf(
  proposal: Proposal,
  notices: readonly RuleNotice[],
  { reports }: RuleWatch,
): RuleRecord {
  const [first] = notices;
  const scope = chooseScope(proposal, first ?? {});
  if (scope === undefined) throw new Error('a scope is a short name, such as "billing", and not a path');
  const rule = clean(proposal.rule);
  if (rule === '') throw new Error('the rule is blank');
  const sessionsIn = (some: typeof reports): number => new Set(some.map(({ session_id }) => session_id)).size;
  const now = new Date().toISOString();
  return {
    id: newId('r'),
    created_at: now,
    rule,
    rationale: clean(proposal.rationale ?? ''),
    source_notice_id: first?.id,
    metric: proposal.metric ?? null,
    status: 'candidate',
    tags: [...new Set(proposal.tags?.map((tag) => clean(tag, 48).toLowerCase()))].slice(0, 16),
    scope,
    ...(proposal.scope_rationale && { scope_rationale: clean(proposal.scope_rationale) }),
    applicability: proposal.applicability ?? (scope === 'global' ? 'global' : 'topical'),
    failure_signatures: [...new Set(notices.flatMap(({ signatures }) => signatures))].slice(0, 16),
    trial: {
      baseline_breached_sessions: sessionsIn(
        reports.filter(({ signatures }) => countsAgainst(proposal, signatures)),
      ),
      baseline_sessions: sessionsIn(reports),
      baseline_window: BASELINE_WINDOW,
      trial_started_at: now,
      observed_sessions: [],
      breached_sessions: [],
      observed_breaches: 0,
      replay_attempts: 0,
      verdict: null,
    },
  };
}
