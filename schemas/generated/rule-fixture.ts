// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * A case for rule repair. The runner owns the store, and plays the task agent, the scorer, the repair model and the replay.
 */
export interface RuleFixture {
  /**
   * The format's version.
   */
  version?: 1;
  /**
   * Marks a rule fixture.
   */
  kind: "rule";
  /**
   * As in every fixture.
   */
  id: string;
  /**
   * As in every fixture.
   */
  title: string;
  /**
   * As in every fixture.
   */
  capability: string;
  /**
   * As in every fixture.
   */
  needs?: string[];
  /**
   * As in every fixture.
   */
  requirements: string[];
  /**
   * As in every fixture.
   */
  tags?: string[];
  /**
   * As in every fixture.
   */
  since?: string;
  /**
   * What is set up before the first step.
   */
  given?: {
    /**
     * For `rules/open`.
     */
    settings?: import("./rule-protocol.js").RuleSettings;
    /**
     * The lines of `rules.jsonl`. A text is written as it is.
     */
    rules?: (import("./rule-store.js").RuleRecord | string)[];
    /**
     * The runner can replay cases.
     */
    replay?: boolean;
  };
  /**
   * In order. The store is opened first, unless the first step does that.
   *
   * @minItems 1
   */
  steps: RuleStep[];
}

/**
 * One thing that the host does.
 */
export interface RuleStep {
  /**
   * `turn` ends a turn, settles it and drains validation. `validate` settles validation. `release` lets what was held go on.
   */
  do: "open" | "context" | "call" | "turn" | "settle" | "validate" | "drain" | "pending" | "release" | "resume" | "win";
  /**
   * Take the step this often. `then` is of the last.
   */
  times?: number;
  /**
   * A new one each time if absent.
   */
  session?: string;
  /**
   * For `open`: in place of the given ones.
   */
  settings?: {
    [k: string]: unknown;
  };
  /**
   * For `open`: false names none.
   */
  repair_model?: boolean;
  /**
   * For `call`.
   */
  tool?: string;
  /**
   * For `call`.
   */
  arguments?: unknown;
  /**
   * For `turn`: the task agent first reads the global rules.
   */
  reads?: boolean;
  /**
   * For `turn`: fields to lay over the usual ones.
   */
  turn?: {
    [k: string]: unknown;
  };
  /**
   * For `turn`: what the scorer gives. It fails if absent.
   */
  scores?: {
    [k: string]: number | null;
  };
  /**
   * The replies of the repair model. By default it resolves with `no_proposal`.
   */
  repair?: RuleMove[];
  /**
   * How cases fare in this step.
   */
  replay?: {
    /**
     * A failure.
     */
    failure?: RuleReplayScript;
    /**
     * A win.
     */
    win?: RuleReplayScript;
  };
  /**
   * This is not answered until `release`.
   */
  hold?: "score" | "repair" | "replay";
  /**
   * For `drain` and `validate`.
   */
  timeout_ms?: number;
  /**
   * Matches {result, notices, pending, journal, rules, changed, files, lines, scored, requests, offered, prompt, told, replays}.
   */
  then?: import("./fixture.js").Pattern;
}

/**
 * One reply of the repair model. `$notice`, `$trace` and `$rule` in arguments stand for the oldest pending notice, its trace and the newest rule.
 */
export interface RuleMove {
  /**
   * The tool. Without one the model only talks.
   */
  call?: string;
  /**
   * The arguments. A text is sent as it is.
   */
  with?:
    | {
        [k: string]: unknown;
      }
    | string;
  /**
   * What the reply reports.
   */
  output_tokens?: number;
  /**
   * Refuse the request with this HTTP status.
   */
  status?: number;
}

/**
 * How a replay goes. Without one it fails.
 */
export interface RuleReplayScript {
  /**
   * What the scorer gives. It fails if absent.
   */
  scores?: {
    [k: string]: number | null;
  };
  /**
   * False: the agent never reads the rules.
   */
  reads?: boolean;
  /**
   * It takes at least this long.
   */
  wait_ms?: number;
}
