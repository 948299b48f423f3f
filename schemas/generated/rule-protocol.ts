// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * How rule repair behaves. A limit that is 0 by default is off at 0.
 */
export interface RuleSettings {
  /**
   * Score and journal, and change no rule.
   */
  observe_only?: boolean;
  /**
   * False is refused, unless `observe_only` is set.
   */
  validation?: boolean;
  /**
   * Keep each breach that has an `end_state` for replay. False by default.
   */
  capture_cases?: boolean;
  /**
   * Cases to keep. 200 by default.
   */
  max_cases?: number;
  /**
   * By metric, the score under which it breaches.
   */
  thresholds?: {
    [k: string]: number;
  };
  /**
   * After a breach of the tool metrics, score the plan too.
   */
  diagnose?: boolean;
  /**
   * Turns to evaluate in all. 0 by default.
   */
  max_evaluations?: number;
  /**
   * Evaluate only each Nth turn of a session. 1 by default.
   */
  every_nth_turn?: number;
  /**
   * Between evaluations of a session. 0 by default.
   */
  min_interval_ms?: number;
  /**
   * For one scorer. 300000 by default.
   */
  score_timeout_ms?: number;
  /**
   * Repeat a notice after this many were held back. 0 by default.
   */
  alert_cooldown_turns?: number;
  /**
   * Notices in the window before a person is needed. 5 by default.
   */
  breaker_notices?: number;
  /**
   * That window. 600000 by default.
   */
  breaker_window_ms?: number;
  /**
   * For one episode. 60000 by default.
   */
  repair_timeout_ms?: number;
  /**
   * For one episode. 6 by default.
   */
  repair_max_turns?: number;
  /**
   * For one episode. 4096 by default.
   */
  repair_max_output_tokens?: number;
  /**
   * For `settle`. 180000 by default.
   */
  settle_timeout_ms?: number;
  /**
   * For one case. 300000 by default.
   */
  replay_timeout_ms?: number;
  /**
   * For a replay to say that it has started. 0 by default.
   */
  replay_env_wait_timeout_ms?: number;
  /**
   * Past this a round starts no further replay. 0 by default.
   */
  validation_round_budget_ms?: number;
  /**
   * Sessions in a forward trial. 5 by default.
   */
  trial_sessions?: number;
}

/**
 * One tool call of a turn.
 */
export interface RuleTraceCall {
  /**
   * The tool.
   */
  name: string;
  /**
   * As the model gave them.
   */
  arguments?: unknown;
  /**
   * What the model was told.
   */
  result?: string;
  /**
   * Absent if the call never had its chance.
   */
  failed?: boolean;
  /**
   * Whether the arguments fitted the tool's schema.
   */
  valid?: boolean;
}

/**
 * What the task agent did in one turn.
 */
export interface RuleTrace {
  /**
   * The prompt.
   */
  input?: string;
  /**
   * The answer.
   */
  output?: string;
  /**
   * In order.
   */
  calls?: RuleTraceCall[];
}

/**
 * A turn that has ended.
 */
export interface RuleTurn {
  /**
   * The session.
   */
  session_id: string;
  /**
   * Its place in the session.
   */
  turn_index: number;
  /**
   * For the scorers, and for a replay.
   */
  end_state?: {
    [k: string]: unknown;
  };
  /**
   * The first 600 characters are kept.
   */
  task_summary?: string;
  /**
   * The first 16 are kept.
   */
  rule_scope_hints?: string[];
  /**
   * For the scorers and the repair agent.
   */
  trace?: RuleTrace;
}

/**
 * Of `rules/open`, which answers a RuleAnswer.
 */
export interface RuleOpenParams {
  /**
   * Names the open store.
   */
  run_id: string;
  /**
   * The store.
   */
  folder: string;
  /**
   * Needed unless `observe_only` is set.
   */
  repair_model?: import("./protocol.js").ModelSettings;
  /**
   * The runner answers `rules/replay`.
   */
  replay?: boolean;
  /**
   * RuleSettings. Bad ones are refused in the answer.
   */
  settings?: {
    [k: string]: unknown;
  };
}

/**
 * Of every other `rules/*` method to the runtime.
 */
export interface RuleParams {
  /**
   * Names the open store.
   */
  run_id: string;
  /**
   * For `context`, `call`, `settle`, `add-win` and `execution-started`.
   */
  session_id?: string;
  /**
   * For `call`: the tool.
   */
  name?: string;
  /**
   * For `call`.
   */
  arguments?: unknown;
  /**
   * For `turn-end`: a RuleTurn. A bad one is dropped.
   */
  turn?: unknown;
  /**
   * For `drain-validation` and `settle-validation`.
   */
  timeout_ms?: number;
}

/**
 * Of `rules/open` and of a tool. Other fields depend on the tool.
 */
export interface RuleAnswer {
  /**
   * Whether it worked.
   */
  ok: boolean;
  /**
   * Why not.
   */
  error?: string;
  [k: string]: unknown;
}

/**
 * How an episode ended.
 */
export interface RuleRepair {
  /**
   * The last three leave its notices pending.
   */
  status:
    | "candidate_added"
    | "duplicate"
    | "already_covered"
    | "no_proposal"
    | "unactionable"
    | "timed_out"
    | "failed"
    | "cancelled";
  /**
   * Its notices.
   */
  notice_ids: string[];
  /**
   * At most one.
   */
  candidate_rule_ids: string[];
  /**
   * The candidate's scope.
   */
  selected_scope: string | null;
  /**
   * `turn_limit`, `token_limit`, `empty_response`, `malformed_tool_arguments` or the provider's error.
   */
  failure?: string;
}

/**
 * The answer of `rules/settle`.
 */
export interface RuleSettlement {
  /**
   * The session's latest.
   */
  report: import("./rule-store.js").RuleReport | null;
  /**
   * Null if no episode ran.
   */
  repair: RuleRepair | null;
  /**
   * The time ran out first.
   */
  timed_out: boolean;
}

/**
 * Of `rules/score`, to the runner, which answers RuleScores.
 */
export interface RuleScoreParams {
  /**
   * Names the open store.
   */
  run_id: string;
  /**
   * What to score.
   */
  turn: RuleTurn;
  /**
   * What to measure.
   */
  metrics: string[];
}

/**
 * Of `rules/replay`, to the runner, which answers with the `end_state` to score.
 */
export interface RuleReplayParams {
  /**
   * Names the open store.
   */
  run_id: string;
  /**
   * A new session, which sees the active rules and this candidate.
   */
  session_id: string;
  /**
   * The candidate.
   */
  rule_id: string;
  /**
   * Of the case.
   */
  end_state: {
    [k: string]: unknown;
  };
}
