import type { RuleHarness } from './harness.js';
import type { RuleOptions } from './options.js';

export type {
  RuleAnswer,
  RuleScores,
  RuleSettlement,
  RuleTrace,
  RuleTurn,
} from '../../schemas/generated/index.js';
export type { RuleReplay, RuleScorer } from './options.js';
export { commandVerifier, modelJudge, toolCallScorer } from './scorers.js';
export type { RuleHarness, RuleOptions };

/** Opens a rule store, and makes it if it is new. Rejects with an InputError for options that are refused. */
export async function openRules(options: RuleOptions): Promise<RuleHarness> {
  return (await import('./open.js')).open(options);
}
