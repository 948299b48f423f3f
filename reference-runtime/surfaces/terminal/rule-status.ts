// Why a rule has its status, in words.
import type { RuleRecord, RuleRepair } from '../../../schemas/generated/index.js';
import { ratesOf } from '../../../spec/rule-repair/evidence.js';
import { scopeOf } from '../../../spec/rule-repair/scopes.js';
import { oneLine } from '../../rule-repair/store/clean.js';

const REASONS = new Map(
  Object.entries({
    replay_improved: 'a replayed failure did better with it',
    replay_regressed: 'a replayed case did worse with it',
    replay_no_gain: 'no replayed failure did better with it',
    trial_passed: 'sessions that read it failed less often',
    trial_failed: 'sessions that read it failed no less often',
    trial_in_progress: 'its trial needs more sessions',
    no_matching_replayable_case: 'there is no failure to replay',
    replay_inconclusive: 'its replay failed or could not be scored',
    candidate_not_exercised: 'the agent did not read it in the replay',
    env_wait_timeout: 'its replay waited too long to start',
    round_budget_exhausted: 'the last round ran out of time',
  }),
);

export function reasonFor({ status, trial }: RuleRecord): string {
  const code = status === 'candidate' ? trial?.pending_reason : trial?.verdict;
  if (code) return REASONS.get(code) ?? code;
  return status === 'candidate' ? 'not yet validated' : 'no verdict is on record';
}

export const statusInWords = (rule: RuleRecord): string =>
  `${rule.id} is ${rule.status === 'candidate' ? 'a candidate' : rule.status}: ${reasonFor(rule)}`;

export function repairInWords({ status, failure, candidate_rule_ids, selected_scope }: RuleRepair): string {
  if (status === 'candidate_added')
    return `repair proposed ${candidate_rule_ids[0]}, in scope ${selected_scope}`;
  return `repair ended as ${status}${failure ? ` (${failure})` : ''}`;
}

const figure = (value: number | undefined): string => value?.toFixed(2) ?? 'not scored';

export function detailsOf(rule: RuleRecord): string {
  const { trial } = rule;
  const { sessions, baseline_rate } = ratesOf(trial);
  const replays = (trial?.replays ?? []).map(({ kind, case_id, baseline, scores, inconclusive }) => {
    const moves = Object.entries(baseline).map(
      ([metric, was]) => `${metric} ${figure(was)} -> ${figure(scores?.[metric])}`,
    );
    return ['replay', `${kind} ${case_id}: ${inconclusive ? REASONS.get(inconclusive) : moves.join(', ')}`];
  });
  const breached = trial?.breached_sessions?.length ?? 0;
  const rows = [
    ['rule', oneLine(rule.rule)],
    ['rationale', oneLine(rule.rationale ?? '')],
    ['scope', scopeOf(rule)],
    ['proposed', rule.created_at],
    ['after', rule.failure_signatures?.join(', ')],
    ...replays,
    [
      'trial',
      sessions > 0 &&
        `${breached} of ${sessions} sessions breached; ${Math.round(100 * baseline_rate)}% did before`,
    ],
  ];
  return [
    statusInWords(rule),
    ...rows.flatMap(([name, text]) => (text ? `  ${String(name).padEnd(10)} ${text}` : [])),
  ].join('\n');
}
