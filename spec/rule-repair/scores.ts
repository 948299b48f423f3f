// Turns a turn's scores into signatures, which name what went wrong, such as `breach:outcome_correct`.
import type { RuleGate, RuleReport, RuleScores } from '../../schemas/generated/index.js';

export const OUTCOME = 'outcome_correct';
export const TREND_METRICS = ['task_completion', 'coherence'];
export const TOOL_METRICS = ['tool_correctness', 'argument_correctness'];
export const PLAN_METRICS = ['plan_adherence', 'plan_quality', 'step_efficiency'];
export const METRICS = [OUTCOME, ...TREND_METRICS, ...TOOL_METRICS, ...PLAN_METRICS];

const GATE = { gain: 0.02, drop: 0.15, patience: 5, stallUnder: 0.5 };

/** Rounded, so that 0.35 - 0.3 reaches a margin of 0.05. */
export const gain = (from: number, to: number): number => Math.round((to - from) * 1e9) / 1e9;

export const metricOf = (signature: string): string => signature.slice(signature.indexOf(':') + 1);

/** NOTICE-3: a gate tracks one metric's peak and its turns without a gain, and fires on a stall or a regression. */
export function advanceGate(
  before: RuleGate | undefined,
  value: number,
): { gate: RuleGate; fired: string[] } {
  if (!before || gain(before.peak, value) >= GATE.gain) return { gate: { peak: value, flat: 0 }, fired: [] };
  const { peak } = before;
  const flat = before.flat + 1;
  const fired = [
    ...(flat >= GATE.patience && peak < GATE.stallUnder ? ['stall'] : []),
    ...(gain(value, peak) > GATE.drop ? ['regression'] : []),
  ];
  return { gate: { peak, flat: fired.length > 0 ? 0 : flat }, fired };
}

/** NOTICE-3: moves the gates on by one trace's scores. */
export function trendsIn(
  scores: RuleScores,
  before: Readonly<Record<string, RuleGate>>,
): { gates: Record<string, RuleGate>; signatures: string[] } {
  const gates = { ...before };
  const signatures = TREND_METRICS.flatMap((metric) => {
    const value = scores[metric]?.value ?? null;
    if (value === null) return [];
    const { gate, fired } = advanceGate(gates[metric], value);
    gates[metric] = gate;
    return fired.map((condition) => `${condition}:${metric}`);
  });
  return { gates, signatures };
}

/** NOTICE-1: a signature for each score that is under its threshold. */
export function breachesIn(scores: RuleScores, thresholds: Readonly<Record<string, number>>): string[] {
  return [OUTCOME, ...TOOL_METRICS].flatMap((metric) => {
    const { value = null, threshold = metric === OUTCOME ? 0.9 : 0.5 } = scores[metric] ?? {};
    return value !== null && value < (thresholds[metric] ?? threshold) ? `breach:${metric}` : [];
  });
}

export function measuredIn(scores: RuleScores): Record<string, number> {
  return Object.fromEntries(
    Object.entries(scores).flatMap(([metric, { value }]) => (value === null ? [] : [[metric, value]])),
  );
}

/** False if one of the metrics was asked for and not measured. */
export const speaksOf = (scores: RuleScores, metrics: readonly string[]): boolean =>
  metrics.every((metric) => scores[metric]?.value !== null);

/** What the notice chart needs to know of a report, given the signatures of the one before. */
export function reportFacts(
  { scores, signatures }: Pick<RuleReport, 'scores' | 'signatures'>,
  earlier: readonly string[],
): Record<'measured' | 'alerting' | 'breached' | 'novel' | 'answers_alert', boolean> {
  return {
    measured: signatures.length > 0 || Object.keys(measuredIn(scores)).length > 0,
    alerting: signatures.length > 0,
    breached: signatures.some((signature) => signature.startsWith('breach:')),
    novel: signatures.some((signature) => !earlier.includes(signature)),
    answers_alert: earlier.length > 0 && speaksOf(scores, earlier.map(metricOf)),
  };
}
