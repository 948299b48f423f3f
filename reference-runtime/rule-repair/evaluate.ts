// Scores a turn. The costlier metrics are measured only when the cheaper ones show a problem.

import type { RuleGate, RuleReport, RuleScores, RuleTurn } from '../../schemas/generated/index.js';
import { messageOf } from '../../schemas/load/diagnostic.js';
import { conforms } from '../../schemas/load/validate.js';
import {
  breachesIn,
  measuredIn,
  OUTCOME,
  PLAN_METRICS,
  TOOL_METRICS,
  TREND_METRICS,
  trendsIn,
} from '../../spec/rule-repair/scores.js';
import type { RuleContext, RuleScorer } from './options.js';
import { clean } from './store/clean.js';
import { TIMED_OUT, within } from './waiting.js';

export interface Evaluation {
  readonly report: RuleReport;
  readonly gates: Record<string, RuleGate>;
  /** The last is the one reported. Those before it had their evaluations cancelled. */
  readonly turns: readonly RuleTurn[];
}

async function askScorer(
  { settings, warn }: RuleContext,
  scorer: RuleScorer,
  turn: RuleTurn,
  metrics: readonly string[],
  signal: AbortSignal,
): Promise<RuleScores> {
  const own = new AbortController();
  try {
    const scoring = Promise.resolve(scorer.score(turn, metrics, own.signal));
    const given = await within(settings.score_timeout_ms, scoring, signal);
    if (given === TIMED_OUT) throw new Error('it did not answer in time');
    if (!conforms('RuleScores', given)) throw new Error('each score must be {value}, from 0 to 1 or null');
    return given;
  } catch (error) {
    if (!signal.aborted) warn(`${metrics.join(' and ')} could not be scored: ${messageOf(error)}`);
    return {};
  } finally {
    own.abort();
  }
}

/** Every metric is in the answer, null if it could not be measured. */
export async function score(
  ruleContext: RuleContext,
  turn: RuleTurn,
  metrics: readonly string[],
  signal: AbortSignal,
): Promise<RuleScores> {
  const scores: RuleScores = Object.fromEntries(metrics.map((metric) => [metric, { value: null }]));
  const scorerOf = (metric: string) => ruleContext.scorers.find((scorer) => scorer.metrics.includes(metric));
  for (const scorer of ruleContext.scorers) {
    const own = metrics.filter((metric) => scorerOf(metric) === scorer);
    if (own.length === 0 || signal.aborted) continue;
    const given = await askScorer(ruleContext, scorer, turn, own, signal);
    for (const metric of own) {
      const one = given[metric];
      if (one) scores[metric] = { ...one, ...(one.reason && { reason: clean(one.reason) }) };
    }
  }
  return scores;
}

export async function evaluate(
  ruleContext: RuleContext,
  earlier: readonly RuleTurn[],
  last: RuleTurn,
  signal: AbortSignal,
): Promise<Evaluation> {
  const { session_id, turn_index } = last;
  const { thresholds, diagnose } = ruleContext.settings;
  const turns = [...earlier, last];
  const scores = await score(ruleContext, last, [OUTCOME], signal);
  let gates = ruleContext.store.watch.sessions.find(({ id }) => id === session_id)?.gates ?? {};
  const fired = new Set<string>();
  for (const turn of turns) {
    Object.assign(scores, await score(ruleContext, turn, TREND_METRICS, signal));
    const trends = trendsIn(scores, gates);
    gates = trends.gates;
    for (const signature of trends.signatures) fired.add(signature);
  }
  // Tool metrics are normally measured only after a bad trend. With no trend scores, they always are.
  const isGated = TREND_METRICS.some((metric) => metric in measuredIn(scores));
  if (fired.size > 0 || !isGated) {
    const tools = await score(ruleContext, last, TOOL_METRICS, signal);
    const isPlanSuspect = diagnose && breachesIn(tools, thresholds).length > 0;
    Object.assign(scores, tools, isPlanSuspect && (await score(ruleContext, last, PLAN_METRICS, signal)));
  }
  const signatures = [...breachesIn(scores, thresholds), ...fired];
  return { report: { session_id, turn_index, scores, signatures }, gates, turns };
}
