// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * A job that one of a runtime's own tools does, whatever the tool is called.
 */
export type Role = "read" | "edit" | "write" | "shell" | "delegate" | "answer";

/**
 * How the model calls the tool that has a role.
 */
export interface RoleCall {
  /**
   * Its name, as the model is offered it.
   */
  tool: string;
  /**
   * Its arguments. Text in them may hold the role's placeholders, such as `{{path}}`. A placeholder that stands alone keeps its type.
   */
  arguments: unknown;
  /**
   * A second call that the model makes once the first has its result, such as one that waits for a sub-agent.
   */
  followed_by?: {
    /**
     * Its name.
     */
    tool: string;
    /**
     * As for the first call. `{{result.FIELD}}` is a field of the first call's JSON result.
     */
    arguments: unknown;
  };
}

/**
 * The runtime's own tools, by role. A case that needs a role which is missing is skipped.
 */
export interface Roles {
  /**
   * Reads a file. Placeholders: `path` (absolute) and `relative_path`.
   */
  read?: RoleCall;
  /**
   * Replaces a text in a file. Placeholders: `path`, `relative_path`, `old`, `new` and `patch` (the change in the `apply_patch` format).
   */
  edit?: RoleCall;
  /**
   * Writes a whole file. Placeholders: `path`, `relative_path`, `content` and `patch`.
   */
  write?: RoleCall;
  /**
   * Runs a line of POSIX shell in the workspace. Placeholder: `command`.
   */
  shell?: RoleCall;
  /**
   * Hands a task to a sub-agent that has the run's tools, and waits for its answer. Placeholder: `task`.
   */
  delegate?: RoleCall;
  /**
   * Takes the structured answer. Placeholder: `value`. Needed only if the tool's schema is not the output schema itself.
   */
  answer?: RoleCall;
}

/**
 * What a request to the model is for: the conversation, a sub-agent's conversation, a summary for compaction, or anything else, such as a title.
 */
export type RequestClass = "main" | "sub-agent" | "summary" | "side";

/**
 * Tells the runner what some of the runtime's requests to the model are for.
 */
export interface RequestClassRule {
  /**
   * The class of a request that matches.
   */
  class: RequestClass;
  /**
   * A pattern over the request's `headers`, `body`, `instructions`, `last`, `text`, `tools`, `output_schema` and `model`.
   */
  when: import("./fixture.js").Pattern;
  /**
   * For `side`, the answer to give. For `summary`, the form of the answer, with `{{summary}}` in the place of its text.
   */
  say?: string;
}

/**
 * How an MCP server is reached. `http` is Streamable HTTP.
 */
export type McpTransport = "stdio" | "http";

/**
 * An MCP server whose tools the runtime is to offer to the model.
 */
export type McpServerAddress =
  | {
      /**
       * Names the server.
       */
      name: string;
      /**
       * The program.
       */
      command: string;
      /**
       * Its arguments.
       */
      args: string[];
      /**
       * Variables to give it.
       */
      env?: {
        [k: string]: string;
      };
    }
  | {
      /**
       * Names the server.
       */
      name: string;
      /**
       * Its URL.
       */
      url: string;
      /**
       * Sent with each request.
       */
      headers?: {
        [k: string]: string;
      };
    };

/**
 * Where a conversation is stored, so that another process can resume it.
 */
export interface SessionStorage {
  /**
   * A directory outside the workspace, for this conversation alone. It outlives the process.
   */
  folder: string;
  /**
   * Carries on the conversation that is stored there. The process that stored it has been killed.
   */
  resume?: boolean;
}

/**
 * `steer`: a message from the user to a run that is in progress. It is answered with a SteerResult, without waiting for the model.
 */
export interface SteerParams {
  /**
   * The run.
   */
  run_id: string;
  /**
   * The message.
   */
  input: string;
}

/**
 * The answer to `steer`.
 */
export interface SteerResult {
  /**
   * Whether the runtime took the message. If it did, the run is not answered until the message has been dealt with.
   */
  accepted: boolean;
}
