// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * The tools of one MCP server that a person has reviewed.
 */
export interface McpProfile {
  /**
   * The version of this format.
   */
  version: 1;
  /**
   * A name for the server in messages and events.
   */
  connection: string;
  /**
   * The program that serves MCP on stdio and then each argument. It starts in the folder of the profile. Give this or `url`.
   *
   * @minItems 1
   */
  command?: string[];
  /**
   * Variables to pass on to the server besides the few that any program needs.
   */
  pass_env?: string[];
  /**
   * Where the server serves MCP over Streamable HTTP.
   */
  url?: string;
  /**
   * The variable that holds a bearer token for `url`.
   */
  bearer_token_env?: string;
  /**
   * Further headers for `url`, each with the variable that holds its value.
   */
  header_env?: {
    [k: string]: string;
  };
  /**
   * The revision of MCP in which the tools were reviewed. Absent for one that begins with `initialize`.
   */
  protocol_version?: "2026-07-28";
  /**
   * How long it may take to start and list its tools. 30000 by default.
   */
  startup_ms?: number;
  /**
   * How long one call may go without an answer or a report of progress. 120000 by default.
   */
  call_ms?: number;
  /**
   * The digest of the tool list that was reviewed.
   */
  snapshot_sha256: string;
  /**
   * No other tool is published.
   *
   * @minItems 1
   * @maxItems 512
   *
   * Items: One reviewed tool.
   */
  tools: {
    /**
     * Its name on the server.
     */
    remote: string;
    /**
     * Its name for the model. By default one made from `connection` and `remote`.
     */
    publish?: string;
    /**
     * What the model is told in place of the words of the server.
     */
    description: string;
    /**
     * Decides whether a call needs approval.
     */
    risk: import("./run.js").Risk;
    /**
     * False lets calls run together. True by default.
     */
    mutates?: boolean;
  }[];
}
