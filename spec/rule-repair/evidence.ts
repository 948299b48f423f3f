// What replays and trials show about a candidate.

import type { RuleCase, RuleRecord, RuleReplayed, RuleTrial } from '../../schemas/generated/index.js';
import type { ValuesOf } from '../kit/signals.js';
import { gain, metricOf, OUTCOME } from './scores.js';
import type { ruleSignals } from './signals.js';

const MARGIN = 0.05;
const REPLAYED = { failures: 3, wins: 2 };

export function metricsOf({ metric, failure_signatures = [] }: RuleRecord): string[] {
  return [...(metric ? [metric] : []), ...failure_signatures.map(metricOf)];
}

export const countsAgainst = (
  { metric }: Pick<RuleRecord, 'metric'>,
  signatures: readonly string[],
): boolean => signatures.some((signature) => !metric || metricOf(signature) === metric);

/** `cases` are oldest first. */
export function casesFor({ failure_signatures = [] }: RuleRecord, cases: readonly RuleCase[]): RuleCase[] {
  const failures = cases.filter(
    ({ kind, signatures }) =>
      kind === 'failure' && signatures.some((one) => failure_signatures.includes(one)),
  );
  const wins = cases.filter(({ kind }) => kind === 'win');
  return [...failures.slice(-REPLAYED.failures), ...wins.slice(-REPLAYED.wins)];
}

function deltaOf({ baseline, scores }: RuleReplayed, metric: string | undefined): number | undefined {
  const [from, to] = metric === undefined ? [] : [baseline[metric], scores?.[metric]];
  return from === undefined || to === undefined ? undefined : gain(from, to);
}

type ReplayFacts = ValuesOf<typeof ruleSignals.events.replayed.fields>;

/** VERDICT-2, VERDICT-3: whether the replays with a candidate improved a failure, or made anything worse. */
export function weighReplays(rule: RuleRecord, replays: readonly RuleReplayed[]): ReplayFacts {
  const failures = replays.filter(({ kind }) => kind === 'failure');
  // The metric is chosen from the baseline, so that a lesser one is not used just because a scorer failed in the replay.
  const gains = failures.flatMap((one) => {
    const targets = [OUTCOME, rule.metric ?? [], one.signatures.map(metricOf)].flat();
    const target = targets.find((metric) => one.baseline[metric] !== undefined);
    return deltaOf(one, target) ?? [];
  });
  const guarded = ({ kind, baseline }: RuleReplayed): string[] =>
    kind === 'win' ? Object.keys(baseline) : [OUTCOME, ...metricsOf(rule)];
  const cause = failures.find(({ inconclusive }) => inconclusive)?.inconclusive ?? 'replay_inconclusive';
  return {
    regressed: replays.some((one) => guarded(one).some((metric) => (deltaOf(one, metric) ?? 0) <= -MARGIN)),
    improved: gains.some((delta) => delta >= MARGIN),
    conclusive: gains.length > 0,
    reason: failures.length === 0 ? 'no_matching_replayable_case' : cause,
  };
}

export function ratesOf(trial: RuleTrial | null | undefined): {
  sessions: number;
  baseline_rate: number;
  trial_rate: number | null;
} {
  const { observed_sessions = [], breached_sessions = [] } = trial ?? {};
  const { baseline_sessions = 0, baseline_breached_sessions = 0 } = trial ?? {};
  const sessions = observed_sessions.length;
  return {
    sessions,
    baseline_rate: baseline_sessions === 0 ? 1 : baseline_breached_sessions / baseline_sessions,
    trial_rate: sessions === 0 ? null : breached_sessions.length / sessions,
  };
}

type TrialFacts = ValuesOf<typeof ruleSignals.events.tallied.fields>;

/** VERDICT-6: compares the sessions of a candidate's trial with the sessions before it. */
export function weighTrial(trial: RuleTrial | null | undefined): TrialFacts {
  const { sessions, baseline_rate, trial_rate } = ratesOf(trial);
  return {
    sessions,
    spotless: trial_rate === 0,
    beats_baseline: trial_rate !== null && gain(trial_rate, baseline_rate) >= MARGIN,
  };
}
