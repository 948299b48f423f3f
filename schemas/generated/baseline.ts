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
   * The case varies. It may pass or fail, and an update keeps the entry.
   */
  unstable?: boolean;
  /**
   * For people, such as a link to the bug. An update keeps it.
   */
  note?: string;
}
