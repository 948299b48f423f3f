// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * Programs to run at points of the loop.
 */
export interface HookFile {
  /**
   * The version of this format.
   */
  version: 1;
  /**
   * They run in this order.
   *
   * Items: One hook.
   */
  hooks: {
    /**
     * When it runs.
     */
    on: import("./run.js").HookPoint;
    /**
     * The tools that it applies to. All if absent. Not for `stop`.
     *
     * @minItems 1
     *
     * Items: A tool's name, such as `file_write`.
     */
    tools?: string[];
    /**
     * The program and then each argument. No shell reads it.
     *
     * @minItems 1
     */
    command: string[];
  }[];
}
