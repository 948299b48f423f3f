import type { RuleScores, RuleSettings, RuleTurn } from '../../schemas/generated/index.js';
import type { Spec } from '../../spec/kit/step.js';
import type { RunOptions } from '../loop/options.js';
import type { RuleStore } from './store/store.js';

export interface RuleScorer {
  /** What it can measure. */
  readonly metrics: readonly string[];
  /** If it throws or leaves a metric out, that score is null and counts neither for nor against a rule. */
  score(turn: RuleTurn, metrics: readonly string[], signal: AbortSignal): RuleScores | Promise<RuleScores>;
}

export interface RuleReplay {
  /** Pass it to `callTool`, which then shows the active rules and this candidate only. */
  readonly session_id: string;
  readonly rule_id: string;
  readonly end_state: Record<string, unknown>;
  /** Fires once the replay has been scored or given up, which is the time to clean up after it. */
  readonly signal: AbortSignal;
}

export interface RuleOptions extends RuleSettings {
  readonly folder: string;
  /** Settings, or `provider/model`. By default, HARNESS_REPAIR_MODEL. */
  readonly repair_model?: RunOptions['model'] | string;
  /** For each metric, the first that can measure it. */
  readonly scorers?: readonly RuleScorer[];
  /** Does a case's task again, and gives what to score. Without it, only forward trials decide. */
  readonly replay?: (replay: RuleReplay) => Promise<Pick<RuleTurn, 'end_state' | 'trace'>>;
  /** Called with every fault, since none is thrown to the task. By default, a process warning. */
  readonly onWarning?: (message: string) => void;
  /** Other charts than the specification's own. */
  readonly spec?: Spec;
}

/** What the parts of one open store share. */
export interface RuleContext extends Pick<RuleOptions, 'replay'> {
  readonly store: RuleStore;
  readonly settings: Required<RuleSettings>;
  readonly scorers: readonly RuleScorer[];
  readonly spec: Spec;
  readonly model?: RunOptions['model'];
  /** Fires on `close`. */
  readonly closing: AbortSignal;
  warn(message: string): void;
}
