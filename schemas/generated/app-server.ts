// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * The params of `initialize`.
 */
export interface AppServerInitialize {
  /**
   * The client's name and version.
   */
  clientInfo: {};
  /**
   * What the client opts in to and out of.
   */
  capabilities?: {
    /**
     * Needed to register tools.
     */
    experimentalApi?: boolean;
    /**
     * Notifications that are not to be sent.
     */
    optOutNotificationMethods?: string[] | null;
  } | null;
}

/**
 * A tool that the client runs.
 */
export interface AppServerTool {
  /**
   * What the model calls it.
   */
  name: string;
  /**
   * What the model is told about it.
   */
  description: string;
  /**
   * A JSON Schema for its arguments.
   */
  inputSchema: {};
}

/**
 * With `never`, a call above the ceiling is denied without a question. With any other, the client is asked.
 */
export type AppServerApprovalPolicy = ("untrusted" | "on-failure" | "on-request" | "never") | {} | null;

/**
 * The params of `thread/start`, and those of `thread/resume` beside the id.
 */
export interface AppServerThreadSettings {
  /**
   * The workspace.
   */
  cwd?: string | null;
  /**
   * The model, unless --model names one.
   */
  model?: string | null;
  /**
   * `read-only` turns writing off. The others leave it as it is.
   */
  sandbox?: "read-only" | "workspace-write" | "danger-full-access" | null;
  /**
   * Whether the client is asked.
   */
  approvalPolicy?: AppServerApprovalPolicy;
  /**
   * Added to the instruction.
   */
  baseInstructions?: string | null;
  /**
   * Added after that.
   */
  developerInstructions?: string | null;
  /**
   * Keep no session.
   */
  ephemeral?: boolean | null;
  /**
   * The client's own tools.
   *
   * @maxItems 512
   */
  dynamicTools?: AppServerTool[] | null;
}

/**
 * Names a thread.
 */
export interface AppServerThreadReference {
  /**
   * From `thread/start`.
   */
  threadId: string;
}

/**
 * The params of `turn/start`.
 */
export interface AppServerTurnStart {
  /**
   * From `thread/start`.
   */
  threadId: string;
  /**
   * The prompt, in parts.
   */
  input: {
    /**
     * `text`, `image` and `localImage` are served.
     */
    type: string;
    /**
     * The words.
     */
    text?: string;
    /**
     * Of an `image`: a data URL.
     */
    url?: string;
    /**
     * Of a `localImage`: its file.
     */
    path?: string;
  }[];
  /**
   * Whether the client is asked from now on.
   */
  approvalPolicy?: AppServerApprovalPolicy;
  /**
   * Refused unless it is the thread's.
   */
  cwd?: string | null;
  /**
   * Refused unless it is the thread's.
   */
  model?: string | null;
  /**
   * `readOnly` is refused in a thread that may write.
   */
  sandboxPolicy?: {
    /**
     * The kind of policy.
     */
    type: string;
  } | null;
  /**
   * The JSON Schema of this turn's answer, which is then its last message.
   */
  outputSchema?: {} | null;
}

/**
 * The params of `turn/interrupt`.
 */
export interface AppServerTurnReference {
  /**
   * From `thread/start`.
   */
  threadId: string;
  /**
   * From `turn/start`.
   */
  turnId: string;
}

/**
 * The answer to `item/tool/call`.
 */
export interface AppServerToolAnswer {
  /**
   * Anything but true is a failure.
   */
  success?: boolean;
  /**
   * The result, in parts.
   */
  contentItems: {
    /**
     * Only `inputText` reaches the model.
     */
    type: string;
    /**
     * The words.
     */
    text?: string;
  }[];
}

/**
 * The answer to a request for approval.
 */
export interface AppServerApprovalAnswer {
  /**
   * `acceptForSession` allows this call alone. `cancel` also interrupts the turn.
   */
  decision: "accept" | "acceptForSession" | "decline" | "cancel";
}
