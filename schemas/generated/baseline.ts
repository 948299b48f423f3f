// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * The failures that a runtime is known to have. `conformance run --update-baseline` writes it.
 */
export interface Baseline {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * The name of the runtime that it is for. A run of another fails.
   */
  runtime?: string;
  /**
   * Files and folders of fixtures besides the suite's own, relative to this file.
   */
  fixtures?: string[] | null;
  /**
   * What the runtime has declared. It must go on declaring each.
   */
  capabilities?: string[] | null;
  /**
   * What the runner could give or see, as in a report's `runtime.observes`. A manifest must keep a place for each.
   */
  observes?: string[] | null;
  /**
   * The requirements, and the capabilities on one wire, that the runtime excepts from what it declares. It must except no other.
   */
  declined?: string[] | null;
  /**
   * Findings that are accepted by their code. `--accept` adds one.
   */
  accepted?: AcceptedFinding[] | null;
  /**
   * One entry for each case and requirement.
   */
  failures?: BaselineEntry[] | null;
}

/**
 * One requirement that one case breaks.
 */
export interface BaselineEntry {
  /**
   * The fixture's id.
   */
  id: string;
  /**
   * Absent for a fixture that uses no model.
   */
  wire?: import("./conversation.js").WireName;
  /**
   * The requirement's id.
   */
  requirement: string;
  /**
   * How grave the failure was. The entry covers no graver one.
   */
  severity?: "unwanted-effect" | "wedged-conversation" | "wrong-result" | "policy";
  /**
   * The checks that failed. The entry covers no other. Without this and `severity`, it covers every failure of its requirement in its case.
   *
   * @minItems 1
   */
  checks?: string[];
  /**
   * The case varies. It may pass or fail, and an update keeps the entry.
   */
  unstable?: boolean;
  /**
   * For people, such as a link to the bug. An update keeps it.
   */
  note?: string;
}

/**
 * A finding that does not fail the run in the listed cases.
 */
export interface AcceptedFinding {
  /**
   * The finding's code, such as `ran-cut-call`.
   */
  code: string;
  /**
   * Why it is accepted.
   */
  reason: string;
  /**
   * The address of its bug report or discussion.
   */
  link?: string;
  /**
   * In any other case it fails the run.
   *
   * @minItems 1
   */
  cases: AcceptedCase[];
}

/**
 * One case in which a finding is accepted.
 */
export interface AcceptedCase {
  /**
   * The fixture's id.
   */
  id: string;
  /**
   * Absent for a fixture that uses no model.
   */
  wire?: import("./conversation.js").WireName;
  /**
   * The case varies. It may pass or fail, and an update keeps the line.
   */
  unstable?: boolean;
}
