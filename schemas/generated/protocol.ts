// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * `initialize`: the first request to a runtime.
 */
export interface InitializeParams {
  /**
   * The newest version that the runner speaks.
   */
  protocol_version: number;
}

/**
 * What a runtime is and what it may be judged on. A capability in neither list is skipped.
 */
export interface InitializeResult {
  /**
   * Names the runtime in reports.
   */
  runtime: {
    /**
     * Its name.
     */
    name: string;
    /**
     * Its version.
     */
    version: string;
  };
  /**
   * Capability ids that it claims. `ID@WIRE` claims one on that wire only. `core` is judged either way.
   */
  supported: string[];
  /**
   * Capabilities and requirements that it declines, each with the reason. `ID@WIRE` declines one on that wire only. Nothing of `core` can be declined.
   */
  unsupported?: {
    [k: string]: string;
  };
  /**
   * The name to give the model, for a runtime that refuses `test-model`.
   */
  model_name?: string;
  /**
   * How many runs one process can serve at once. 1 if absent.
   */
  concurrency?: number;
  /**
   * How the model calls the runtime's own tools.
   */
  roles?: import("./portable.js").Roles;
  /**
   * Rules that say what a request to the model is for. The first that matches decides. If none does, the runner decides from the request's tools and text.
   */
  request_classes?: import("./portable.js").RequestClassRule[];
  /**
   * The transports that it can use for `mcp_servers`, with the preferred one first. `stdio` alone if absent.
   *
   * @minItems 1
   */
  mcp_transports?: import("./portable.js").McpTransport[];
}

/**
 * The model to talk to.
 */
export interface ModelSettings {
  /**
   * The API that it speaks.
   */
  wire: import("./conversation.js").WireName;
  /**
   * The server behind the URL. The runner names only one that the runtime declares, as `dialect.NAME`.
   */
  dialect?: import("./conversation.js").DialectName;
  /**
   * An http or https URL. It ends in `/v1`, except on `gemini`, whose clients add the version themselves. Under `dialect.trailing-slash`, a slash may follow.
   */
  base_url: string;
  /**
   * Whether to stream the responses. Only `conformance run --streaming` sends it; without it the runtime chooses.
   */
  streaming?: boolean;
  /**
   * Without one no auth header is sent.
   */
  api_key?: string;
  /**
   * The model id to ask for.
   */
  name: string;
}

/**
 * The answer to a deferred approval.
 */
export interface Resumption {
  /**
   * As the suspended run gave it.
   */
  checkpoint: {
    [k: string]: unknown;
  };
  /**
   * The approver's decision.
   */
  decision: "allow" | "deny";
  /**
   * Given to the model with a denial.
   */
  reason?: string;
}

/**
 * `run`: runs one prompt to its end. It is answered with a RunResult.
 */
export interface RunParams {
  /**
   * Opaque. Every message about this run carries it.
   */
  run_id: string;
  /**
   * The model to talk to.
   */
  model: ModelSettings;
  /**
   * The prompt. Absent only with `resume`.
   */
  input?: string;
  /**
   * Images and documents that are part of the prompt. The runner sends them only to a runtime that declares `portable.images`.
   */
  attachments?: import("./conversation.js").Attachment[];
  /**
   * The system instruction.
   */
  instructions?: string;
  /**
   * The runner's tools. They are called through `tool/call`.
   *
   * @maxItems 512
   */
  tools?: import("./run.js").ToolDefinition[];
  /**
   * A directory that the run may work in.
   */
  workspace?: string;
  /**
   * Ceilings.
   */
  limits?: import("./run.js").Limits;
  /**
   * Waits and retries.
   */
  timing?: import("./run.js").Timing;
  /**
   * Whether `approval/request` may be sent. If not then nobody can approve.
   */
  approver?: boolean;
  /**
   * The highest risk that runs without asking. `low` by default.
   */
  approve_up_to?: import("./run.js").Risk;
  /**
   * Hooks in their order. They are called through `hook/call`.
   */
  hooks?: import("./run.js").HookDefinition[];
  /**
   * The rate card.
   */
  prices?: import("./rate-card.js").RateCard;
  /**
   * The model's window in tokens. Compaction keeps the conversation inside it.
   */
  context_window?: number;
  /**
   * Settings of one runtime's own, which the spec does not know. Only a user's fixture gives them.
   */
  settings?: {
    [k: string]: unknown;
  };
  /**
   * A JSON Schema for an object that the run must end with.
   */
  output_schema?: {
    [k: string]: unknown;
  };
  /**
   * The id of an earlier run in this process whose conversation this one carries on.
   */
  continues?: string;
  /**
   * Carries on a run that stopped `awaiting-approval`.
   */
  resume?: Resumption;
  /**
   * How the model is to sample.
   */
  sampling?: import("./run.js").Sampling;
  /**
   * The runtime's own tools, offered before the runner's. Needs `workspace`.
   */
  builtin?: import("./run.js").BuiltinTools;
  /**
   * How tools are offered. `flat` by default.
   */
  surface?: import("./run.js").ToolSurface;
  /**
   * Lets the model hand tasks to sub-agents.
   */
  delegate?: import("./run.js").Delegation;
  /**
   * The named agents that `delegate` may ask for.
   */
  agents?: import("./run.js").NamedAgent[];
  /**
   * A directory with a `NAME/SKILL.md` for each skill.
   */
  skills_dir?: string;
  /**
   * Files that each list the reviewed tools of an MCP server. The servers live as long as the run.
   */
  mcp_profiles?: string[];
  /**
   * Memories that the model may recall.
   */
  memories?: import("./run.js").MemoryRecord[];
  /**
   * The runtime's own tools that the run needs. Those that change the workspace or run a command need approval. Needs `workspace`.
   */
  roles?: import("./portable.js").Role[];
  /**
   * MCP servers to connect to before the first request to the model. Their tools need approval.
   */
  mcp_servers?: import("./portable.js").McpServerAddress[];
  /**
   * Stores the conversation as it goes.
   */
  session?: import("./portable.js").SessionStorage;
}

/**
 * `cancel` (a request that is answered once the abort has fired) and `forget` (a notification that the run will not be continued).
 */
export interface RunReference {
  /**
   * The run. An unknown or finished one is no error.
   */
  run_id: string;
}

/**
 * `tool/call`: runs one of the runner's tools. It is answered with a ToolResult.
 */
export interface ToolCallParams {
  /**
   * The run.
   */
  run_id: string;
  /**
   * The call's id where the runtime knows it.
   */
  call_id?: string;
  /**
   * The tool.
   */
  name: string;
  /**
   * The arguments as the tool would get them.
   */
  arguments: unknown;
  /**
   * Time until the deadline. Absent if there is none.
   */
  time_left_ms?: number;
}

/**
 * `approval/request`: asks whether a call may run. It is answered with an ApprovalAnswer.
 */
export interface ApprovalParams {
  /**
   * The run.
   */
  run_id: string;
  /**
   * The call's id where the runtime knows it.
   */
  call_id?: string;
  /**
   * The tool.
   */
  name: string;
  /**
   * The arguments that would run.
   */
  arguments: unknown;
  /**
   * The tool's risk.
   */
  risk?: import("./run.js").Risk;
}

/**
 * `hook/call`: runs one hook. It is answered with a HookAnswer.
 */
export interface HookParams {
  /**
   * The run.
   */
  run_id: string;
  /**
   * The hook's name.
   */
  hook: string;
  /**
   * Where the loop stands.
   */
  point: import("./run.js").HookPoint;
  /**
   * At the two call points.
   */
  call?: import("./run.js").HookCall;
  /**
   * At `after-call`.
   */
  outcome?: import("./run.js").ToolResult;
  /**
   * At `stop`. The final text or the structured answer as JSON.
   */
  text?: string;
}

/**
 * `event`: a notification of progress. An event of a kind that the runner does not know is ignored.
 */
export interface EventParams {
  /**
   * The run.
   */
  run_id: string;
  /**
   * One of the events of event.schema.json.
   */
  event: {
    /**
     * Its kind.
     */
    kind: string;
  };
}
