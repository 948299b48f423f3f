// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * The result of `conformance run`. Every other format is rendered from it.
 */
export interface Report {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * The suite that judged.
   */
  suite: {
    /**
     * Its package.
     */
    name: string;
    /**
     * The package's version.
     */
    version: string;
    /**
     * The version of the requirements.
     */
    spec_version: string;
  };
  /**
   * The runtime that was judged.
   */
  runtime: {
    /**
     * The name that it gave. Its command if it never started.
     */
    name: string;
    /**
     * The version that it gave.
     */
    version: string;
    /**
     * The capabilities that it claimed.
     */
    supported?: string[];
    /**
     * The capabilities that it declined and why.
     */
    unsupported?: {
      [k: string]: string;
    };
  };
  /**
   * Cases by verdict.
   */
  summary: Summary;
  /**
   * Wall time of the whole run.
   */
  duration_ms?: number;
  /**
   * The run was stopped early. Cases that did not finish are `errored`.
   */
  interrupted?: boolean;
  /**
   * One entry for each case in order of id and wire.
   */
  results: CaseResult[];
}

/**
 * Counts of cases.
 */
export interface Summary {
  /**
   * Met every expectation.
   */
  passed: number;
  /**
   * Broke a requirement.
   */
  failed: number;
  /**
   * Needed a capability that was not declared.
   */
  skipped: number;
  /**
   * Could not be judged.
   */
  errored: number;
}

/**
 * One fixture on one wire.
 */
export interface CaseResult {
  /**
   * The fixture's id.
   */
  id: string;
  /**
   * Absent for a fixture that uses no model.
   */
  wire?: import("./conversation.js").WireName;
  /**
   * The fixture's title.
   */
  title?: string;
  /**
   * The fixture's file. For one of the suite's own, relative to the package.
   */
  file?: string;
  /**
   * The capability that it tests.
   */
  capability: string;
  /**
   * The requirements that it cites.
   */
  requirements: string[];
  /**
   * The verdict.
   */
  status: "passed" | "failed" | "skipped" | "errored";
  /**
   * Wall time. Cases overlap.
   */
  duration_ms: number;
  /**
   * Empty unless it failed.
   */
  failures: Failure[];
  /**
   * Why it was skipped or could not be judged.
   */
  reason?: string;
  /**
   * The end of the runtime's stderr. Only if it crashed or hung or broke the protocol.
   */
  stderr?: string;
  /**
   * What was observed. Only if it failed or errored.
   */
  timeline?: TimelineEntry[];
  /**
   * The chart transitions that the replay took. Only if it failed.
   */
  path?: string[];
  /**
   * The command that runs this case alone. Only if it failed or errored.
   */
  rerun?: string;
}

/**
 * One broken requirement.
 */
export interface Failure {
  /**
   * Its id.
   */
  requirement: string;
  /**
   * Its sentence.
   */
  statement: string;
  /**
   * What went wrong.
   */
  message: string;
  /**
   * The line of the fixture that it concerns.
   */
  line: number;
  /**
   * What was wanted.
   */
  expected?: string;
  /**
   * What was seen.
   */
  observed?: string;
}

/**
 * One observation.
 */
export interface TimelineEntry {
  /**
   * Time since the case began.
   */
  at_ms: number;
  /**
   * Who acted: `runtime`, `host`, `model`, `tool`, `approver`, `hook` or `spec`.
   */
  from: string;
  /**
   * One line.
   */
  text: string;
  /**
   * The body of a model request. Cut at 16384 characters.
   */
  detail?: string;
}
