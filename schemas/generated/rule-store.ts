// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * A line of `rules.jsonl`. The last line with an id is the rule. Fields that are not named here are kept.
 */
export interface RuleRecord {
  /**
   * `r-` and ten hex digits.
   */
  id: string;
  /**
   * When it was proposed.
   */
  created_at?: string;
  /**
   * What the task agent reads.
   */
  rule: string;
  /**
   * Why it should help.
   */
  rationale?: string | null;
  /**
   * The notice that it answers.
   */
  source_notice_id?: string | null;
  /**
   * The metric that it should raise.
   */
  metric?: string | null;
  /**
   * `candidate`, `active` or `retired`. With any other, the rule is not in use.
   */
  status?: string | null;
  /**
   * Words to find it by.
   */
  tags?: string[];
  /**
   * The file that it is listed in. `global` if absent.
   */
  scope?: string | null;
  /**
   * Why that scope.
   */
  scope_rationale?: string | null;
  /**
   * `global`, `topical` or `task`.
   */
  applicability?: string | null;
  /**
   * Those of its notices.
   */
  failure_signatures?: string[];
  /**
   * The evidence so far.
   */
  trial?: RuleTrial | null;
}

/**
 * What validation knows of a rule.
 */
export interface RuleTrial {
  /**
   * How many of the baseline sessions breached.
   */
  baseline_breached_sessions?: number;
  /**
   * Sessions measured before the rule existed.
   */
  baseline_sessions?: number;
  /**
   * The most reports that the baseline looks back over.
   */
  baseline_window?: number;
  /**
   * When the baseline was taken.
   */
  trial_started_at?: string | null;
  /**
   * Measured sessions that read the rule.
   */
  observed_sessions?: string[];
  /**
   * Those of them that breached.
   */
  breached_sessions?: string[];
  /**
   * How many those are.
   */
  observed_breaches?: number;
  /**
   * Replays that decided nothing.
   */
  replay_attempts?: number;
  /**
   * Why the rule was promoted or retired.
   */
  verdict?: string | null;
  /**
   * Why the last round decided nothing.
   */
  pending_reason?: string | null;
  /**
   * The cases of the last replay.
   */
  replays?: RuleReplayed[];
}

/**
 * How one case fared when it was replayed.
 */
export interface RuleReplayed {
  /**
   * The case.
   */
  case_id: string;
  /**
   * Whether it first failed or succeeded.
   */
  kind: "failure" | "win";
  /**
   * Its first scores.
   */
  baseline: {
    [k: string]: number;
  };
  /**
   * Its new scores, if it gave any.
   */
  scores?: {
    [k: string]: number;
  };
  /**
   * What it first breached.
   */
  signatures: string[];
  /**
   * Why it gave none.
   */
  inconclusive?: string;
}

/**
 * One measurement.
 */
export interface RuleScore {
  /**
   * Higher is better. Null if it could not be measured.
   */
  value: number | null;
  /**
   * What the scorer saw.
   */
  reason?: string;
  /**
   * Under this it is a breach, unless the settings name another.
   */
  threshold?: number;
}

/**
 * Measurements by metric.
 */
export interface RuleScores {
  [k: string]: RuleScore;
}

/**
 * The evaluation of one turn.
 */
export interface RuleReport {
  /**
   * The session.
   */
  session_id: string;
  /**
   * The turn.
   */
  turn_index: number;
  /**
   * Every metric that was asked for.
   */
  scores: RuleScores;
  /**
   * Each `CONDITION:METRIC` that alerts.
   */
  signatures: string[];
}

/**
 * A file in `mailbox/pending` or `mailbox/processed`.
 */
export interface RuleNotice {
  /**
   * The format's version.
   */
  version?: 1;
  /**
   * Also the name of the file.
   */
  id: string;
  /**
   * When it was posted.
   */
  created_at: string;
  /**
   * The session.
   */
  session_id: string;
  /**
   * The turn.
   */
  turn_index: number;
  /**
   * `trend`, `breach` or `needs_human`. Any other reads as `breach`.
   */
  severity: string;
  /**
   * The report behind it.
   */
  scores: RuleScores;
  /**
   * What alerted.
   */
  signatures: string[];
  /**
   * The flagged traces by id, redacted and cut.
   */
  traces?: {
    [k: string]: import("./rule-protocol.js").RuleTrace;
  };
  /**
   * What the task was.
   */
  summary?: string;
  /**
   * Scopes that the host suggests.
   */
  scope_hints?: string[];
  /**
   * The first of them that is not reserved.
   */
  recommended_scope?: string | null;
  /**
   * Names of the host, which make no scope.
   */
  host_labels?: string[];
  /**
   * Episodes that failed on it.
   */
  attempts?: number;
  /**
   * How its episode ended, or `set_aside`.
   */
  resolution?: string;
  /**
   * What the repair agent said of it.
   */
  note?: string;
}

/**
 * A turn that can be replayed.
 */
export interface RuleCase {
  /**
   * Unique in the store.
   */
  id: string;
  /**
   * A failure should improve, and a win must not suffer.
   */
  kind: "failure" | "win";
  /**
   * What it breached.
   */
  signatures: string[];
  /**
   * Its scores.
   */
  baseline: {
    [k: string]: number;
  };
  /**
   * What the host needs to replay it.
   */
  end_state: {
    [k: string]: unknown;
  };
}

/**
 * `cases.json`.
 */
export interface RuleCases {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * Oldest first.
   */
  cases: RuleCase[];
}

/**
 * The trend of one metric in one session.
 */
export interface RuleGate {
  /**
   * The best value so far.
   */
  peak: number;
  /**
   * Values since the peak, or since the gate fired.
   */
  flat: number;
}

/**
 * What is remembered of a session.
 */
export interface RuleSession {
  /**
   * The session.
   */
  id: string;
  /**
   * By metric.
   */
  gates: {
    [k: string]: RuleGate;
  };
  /**
   * Those of its last report.
   */
  signatures: string[];
  /**
   * Reports held back since its last notice.
   */
  suppressed: number;
}

/**
 * `state.json`.
 */
export interface RuleWatch {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * The latest last.
   */
  sessions: RuleSession[];
  /**
   * The latest, for baselines.
   *
   * Items: A measured report.
   */
  reports: {
    /**
     * Its session.
     */
    session_id: string;
    /**
     * What alerted.
     */
    signatures: string[];
  }[];
  /**
   * When the latest notices were posted, in Unix milliseconds.
   */
  posted_at: number[];
  /**
   * The breaker drops notices.
   */
  tripped: boolean;
  /**
   * Repair waits for an operator.
   */
  paused: boolean;
}

/**
 * A line of `journal.jsonl`.
 */
export interface RuleJournalEntry {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * When.
   */
  at: string;
  /**
   * What happened.
   */
  type: "notice" | "recovery" | "repair" | "verdict" | "resume";
  /**
   * The session.
   */
  session_id?: string;
  /**
   * Of a notice.
   */
  severity?: string;
  /**
   * Of a notice.
   */
  signatures?: string[];
  /**
   * The rule.
   */
  rule_id?: string;
  /**
   * Of a repair or a rule.
   */
  status?: string;
  /**
   * The verdict, or why a repair failed.
   */
  reason?: string;
}
