// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * The surfaces of the reference, and what a cell is when no evidence decides it.
 */
export interface ParityContract {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * Said once, above the table.
   */
  note: string;
  /**
   * The surfaces of the reference, by name. A test belongs to the first whose files match.
   */
  surfaces: {
    [k: string]: ParitySurface;
  };
  /**
   * For every adapted runtime, where its report says nothing of a capability.
   */
  adapters: ParityGap[];
  /**
   * Adapters that may have no saved report, each with the reason.
   */
  not_judged?: {
    [k: string]: string;
  };
}

/**
 * One way to use the reference.
 */
export interface ParitySurface {
  /**
   * What it is.
   */
  meaning: string;
  /**
   * Globs of the test files that exercise it.
   */
  tests?: string[];
  /**
   * The runtime whose saved report exercises it.
   */
  report?: string;
  /**
   * For cells with no evidence. The first that matches decides.
   */
  gaps: ParityGap[];
}

/**
 * Why some capabilities are not held.
 */
export interface ParityGap {
  /**
   * Ids or globs.
   *
   * @minItems 1
   */
  capabilities: string[];
  /**
   * `excluded` is meant to stay so. `planned` lacks the code or the evidence.
   */
  status: "excluded" | "planned";
  /**
   * One or two sentences.
   */
  reason: string;
}

/**
 * One capability on one surface.
 */
export interface ParityCell {
  /**
   * `held` if evidence ran and all of it passed.
   */
  status: "held" | "failing" | "excluded" | "planned";
  /**
   * What passed if it is held, and what did not if it is failing. A fixture's id, or a test as `FILE#NAME`.
   */
  evidence: string[];
  /**
   * Why it is not held.
   */
  reason?: string;
}

/**
 * One capability on every surface.
 */
export interface ParityRow {
  /**
   * The capability's id.
   */
  id: string;
  /**
   * What it means.
   */
  meaning: string;
  /**
   * By the name of a surface or an adapter.
   */
  surfaces: {
    [k: string]: ParityCell;
  };
}

/**
 * The output of `conformance parity --json`.
 */
export interface Parity {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * What has no column.
   */
  note: string;
  /**
   * In the spec's order.
   */
  capabilities: ParityRow[];
}
