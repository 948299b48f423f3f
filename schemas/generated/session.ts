// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * The first line of a session file. Each later line is a journal entry. It holds no credential and no instruction.
 */
export interface SessionHeader {
  /**
   * The version of this format.
   */
  version: 1;
  /**
   * What resumes it.
   */
  id: string;
  /**
   * The wire of its first run.
   */
  wire: import("./conversation.js").WireName;
  /**
   * The model of its first run.
   */
  model: string;
  /**
   * The endpoint of its first run.
   */
  base_url: string;
  /**
   * The real path of the workspace of its first run.
   */
  workspace: string;
  /**
   * When it began.
   */
  created_unix: number;
}
