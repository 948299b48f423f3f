// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * A run of the reference runtime that awaits an approval. It holds no credential.
 */
export interface Checkpoint {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * SHA-256 of the settings and tools that the approval was asked under.
   */
  setup_digest: string;
  /**
   * The state of the charts.
   */
  system: import("./chart.js").System;
  /**
   * The conversation with the results that exist so far.
   */
  items: import("./conversation.js").Item[];
  /**
   * The positions in `items` of the run's own prompts. If absent, it is the last prompt that is not a summary.
   */
  prompts?: number[];
  /**
   * Messages from the user that wait for the open calls to get their results.
   */
  messages?: string[];
  /**
   * Time already spent against the deadline.
   */
  elapsed_ms: number;
}
