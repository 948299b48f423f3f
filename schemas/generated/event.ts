// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * Any event.
 */
export type RunEvent =
  | RefusedEvent
  | StartedEvent
  | RatesEvent
  | TurnStartedEvent
  | TurnRetriedEvent
  | TextDeltaEvent
  | ReasoningDeltaEvent
  | ToolArgumentsDeltaEvent
  | UsageEvent
  | CostEvent
  | ToolRequestedEvent
  | ApprovalRequiredEvent
  | ApprovalResolvedEvent
  | HookRanEvent
  | ToolCompletedEvent
  | AnsweredEvent
  | CompactedEvent
  | SteeredEvent
  | WarningEvent
  | FinishedEvent
  | CredentialRenewedEvent
  | DelegateStartedEvent
  | DelegatedEvent
  | import("./shell.js").NestedEvent
  | DelegateFinishedEvent
  | SessionEvent;

/**
 * The run was refused before any request. No other event comes.
 */
export interface RefusedEvent {
  /**
   * Tags the event.
   */
  kind: "refused";
  /**
   * What is wrong and what would work.
   */
  reason: string;
}

/**
 * The run has been admitted.
 */
export interface StartedEvent {
  /**
   * Tags the event.
   */
  kind: "started";
  /**
   * The model asked for.
   */
  model: string;
  /**
   * The tools that the model is offered.
   */
  published_tools: string[];
  /**
   * What the run's tools can do.
   */
  operations?: string[];
  /**
   * Tools that were asked for and are not offered.
   */
  withheld?: import("./run.js").WithheldNotice[];
  /**
   * The names of the skills.
   */
  skills?: string[];
  /**
   * The ids of the memories, active or not.
   */
  memories?: string[];
  /**
   * The names of the agents.
   */
  agents?: string[];
  /**
   * Where the credential comes from, such as `provider:openai`, `api-key:file` or `none`.
   */
  credential_source?: string;
  /**
   * The workspace.
   */
  cwd?: string;
  /**
   * The profiles that shaped the run.
   */
  profiles?: {
    /**
     * Its name.
     */
    name: string;
    /**
     * Its file.
     */
    source: string;
    /**
     * The digest of its settings.
     */
    sha256: string;
  }[];
  /**
   * The files that joined the instruction.
   */
  context?: unknown[];
  /**
   * The MCP servers in use, each with its digests.
   */
  mcp?: unknown[];
}

/**
 * The rate card in use.
 */
export interface RatesEvent {
  /**
   * Tags the event.
   */
  kind: "rates";
  /**
   * Where its prices were read.
   */
  source: string;
  /**
   * When.
   */
  as_of: string;
}

/**
 * A model turn begins.
 */
export interface TurnStartedEvent {
  /**
   * Tags the event.
   */
  kind: "turn-started";
  /**
   * The turn, counted from 1.
   */
  turn: number;
}

/**
 * The turn's request is sent again. Its earlier deltas are void.
 */
export interface TurnRetriedEvent {
  /**
   * Tags the event.
   */
  kind: "turn-retried";
  /**
   * The turn, counted from 1.
   */
  turn: number;
  /**
   * The attempt, counted from 1.
   */
  attempt: number;
  /**
   * How the last attempt failed.
   */
  reason: string;
}

/**
 * A piece of the model's text.
 */
export interface TextDeltaEvent {
  /**
   * Tags the event.
   */
  kind: "text-delta";
  /**
   * The piece.
   */
  text: string;
}

/**
 * A piece of the model's reasoning.
 */
export interface ReasoningDeltaEvent {
  /**
   * Tags the event.
   */
  kind: "reasoning-delta";
  /**
   * The piece.
   */
  text: string;
}

/**
 * A piece of a call's arguments.
 */
export interface ToolArgumentsDeltaEvent {
  /**
   * Tags the event.
   */
  kind: "tool-arguments-delta";
  /**
   * The provider's id for the call.
   */
  call_id: string;
  /**
   * The piece.
   */
  delta: string;
}

/**
 * One response's token counts. There is no event for a response without them.
 */
export interface UsageEvent {
  /**
   * Tags the event.
   */
  kind: "usage";
  /**
   * The model that the provider reported.
   */
  model: string;
  /**
   * The whole prompt.
   */
  input_tokens: number;
  /**
   * Generated tokens.
   */
  output_tokens: number;
  /**
   * Read from a cache.
   */
  cached_input_tokens?: number;
  /**
   * Written to a cache.
   */
  cache_creation_input_tokens?: number;
}

/**
 * One response's price. These end with the first response that has none.
 */
export interface CostEvent {
  /**
   * Tags the event.
   */
  kind: "cost";
  /**
   * The model that was priced.
   */
  model: string;
  /**
   * Millionths of a US dollar.
   */
  micro_usd: number;
}

/**
 * The model called a tool. Every call gets this event, also one that never runs.
 */
export interface ToolRequestedEvent {
  /**
   * Tags the event.
   */
  kind: "tool-requested";
  /**
   * The call's id.
   */
  call_id: string;
  /**
   * The tool.
   */
  name: string;
  /**
   * The arguments, or a stand-in for broken or oversized ones.
   */
  arguments: unknown;
  /**
   * What the tool does, if it says.
   */
  operation?: string;
}

/**
 * A call needs approval.
 */
export interface ApprovalRequiredEvent {
  /**
   * Tags the event.
   */
  kind: "approval-required";
  /**
   * The call's id.
   */
  call_id: string;
  /**
   * The tool.
   */
  name: string;
}

/**
 * An approval was decided.
 */
export interface ApprovalResolvedEvent {
  /**
   * Tags the event.
   */
  kind: "approval-resolved";
  /**
   * The call's id.
   */
  call_id: string;
  /**
   * Whether the call may run.
   */
  approved: boolean;
}

/**
 * A hook answered or failed.
 */
export interface HookRanEvent {
  /**
   * Tags the event.
   */
  kind: "hook-ran";
  /**
   * Where.
   */
  point: import("./run.js").HookPoint;
  /**
   * The call's id.
   */
  call_id?: string;
  /**
   * What came of it.
   */
  decision: "proceed" | "block" | "failed";
}

/**
 * A call has its result.
 */
export interface ToolCompletedEvent {
  /**
   * Tags the event.
   */
  kind: "tool-completed";
  /**
   * The call's id.
   */
  call_id: string;
  /**
   * Whether it was refused, failed or was interrupted.
   */
  failed: boolean;
  /**
   * What became of it, such as `ran`, `denied`, `no-approver` or `interrupted`. A call that a gate refused is `truncated`, `beside-answer`, `unpublished`, `oversized`, `malformed` or `invalid`.
   */
  outcome?: string;
}

/**
 * A structured answer was accepted. A stop hook may still withdraw it.
 */
export interface AnsweredEvent {
  /**
   * Tags the event.
   */
  kind: "answered";
  /**
   * The call's id.
   */
  call_id: string;
  /**
   * The answer.
   */
  value: {
    [k: string]: unknown;
  };
}

/**
 * A message that the user sent during the run has joined the conversation.
 */
export interface SteeredEvent {
  /**
   * Tags the event.
   */
  kind: "steered";
  /**
   * The message.
   */
  text: string;
  /**
   * The run is ending, so the model will read it only with the next prompt.
   */
  late: boolean;
}

/**
 * The conversation was shortened.
 */
export interface CompactedEvent {
  /**
   * Tags the event.
   */
  kind: "compacted";
  /**
   * Results whose payload was dropped.
   */
  elided_results: number;
  /**
   * Bytes that this freed.
   */
  elided_bytes: number;
  /**
   * Items replaced by a summary.
   */
  summarised_items: number;
  /**
   * Size before.
   */
  bytes_before: number;
  /**
   * Size after.
   */
  bytes_after: number;
  /**
   * Whether a turn was spent on a summary.
   */
  summary_turn: boolean;
}

/**
 * Something that the host should know, and that does not end the run.
 */
export interface WarningEvent {
  /**
   * Tags the event.
   */
  kind: "warning";
  /**
   * A stable name. The spec gives these: `hook-failed`, a hook crashed, was late or gave no decision; `summary-failed`, a summary was of no use; `unpriced-model`, a response had no price; `usage-incomplete`, a response had no usage; `unpublished-tool`, the model called a tool that was not offered; `unpublished-tool-routed`, it named a tool behind the verbs directly; `answer-nudged`, it was reminded to give a structured answer; `history-cut`, long texts were cut to fit the window; `repeated-call`, the model was told that it repeats itself. A runtime may add its own.
   */
  code: string;
  /**
   * In words.
   */
  message: string;
}

/**
 * The run ended. A run that awaits approval does not send it.
 */
export interface FinishedEvent {
  /**
   * Tags the event.
   */
  kind: "finished";
  /**
   * Why.
   */
  stop: import("./run.js").Stop;
  /**
   * Model turns spent.
   */
  turns: number;
}

/**
 * A token was renewed before the run. It comes before `started` and holds no part of a secret.
 */
export interface CredentialRenewedEvent {
  /**
   * Tags the event.
   */
  kind: "credential-renewed";
  /**
   * The file that holds the token.
   */
  source: string;
  /**
   * The preset that it belongs to.
   */
  provider: string;
  /**
   * When the new token expires.
   */
  expires_unix?: number;
  /**
   * Whether the refresh token was replaced too.
   */
  refresh_token_rotated: boolean;
  /**
   * Whether the rest of the file kept its very bytes.
   */
  byte_preserving?: boolean;
}

/**
 * A child begins.
 */
export interface DelegateStartedEvent {
  /**
   * Tags the event.
   */
  kind: "delegate-started";
  /**
   * The id of the `delegate` call.
   */
  call_id: string;
  /**
   * The child's prompt.
   */
  task: string;
  /**
   * The named agent that it runs as.
   */
  agent?: string;
}

/**
 * An event of a child. A child's events appear in no other way.
 */
export interface DelegatedEvent {
  /**
   * Tags the event.
   */
  kind: "delegated";
  /**
   * The id of the `delegate` call.
   */
  call_id: string;
  /**
   * The child's event.
   */
  event: RunEvent;
}

/**
 * A child ended.
 */
export interface DelegateFinishedEvent {
  /**
   * Tags the event.
   */
  kind: "delegate-finished";
  /**
   * The id of the `delegate` call.
   */
  call_id: string;
  /**
   * Why.
   */
  stop: import("./run.js").Stop;
  /**
   * Model turns that it spent.
   */
  turns: number;
}

/**
 * Where the run was filed. It comes after `finished`.
 */
export interface SessionEvent {
  /**
   * Tags the event.
   */
  kind: "session";
  /**
   * What resumes it.
   */
  id: string;
  /**
   * Its file.
   */
  path: string;
}
