// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * How much harm a call can do, from least to most.
 */
export type Risk = "low" | "medium" | "high" | "destructive";

/**
 * A tool that the host offers to the model.
 */
export interface ToolDefinition {
  /**
   * Letters, digits, _ and -. At most 64.
   */
  name: string;
  /**
   * What the model is told about it.
   */
  description: string;
  /**
   * A JSON Schema for its arguments.
   */
  input_schema: {
    [k: string]: unknown;
  };
  /**
   * Decides whether a call needs approval.
   */
  risk: Risk;
  /**
   * Whether it writes, starts a process or uses the network. Such calls run alone.
   */
  mutates: boolean;
  /**
   * What it does whatever it is called, such as `file.read`.
   */
  operation?: string;
}

/**
 * A hook that the host attaches to a run.
 */
export interface HookDefinition {
  /**
   * Tells the hook from the others in `hook/call`.
   */
  name: string;
  /**
   * The point: `before-call`, `after-call` or `stop`. Any other refuses the run.
   */
  on: string;
  /**
   * The tools that it applies to. All if absent. Not for `stop`.
   *
   * @minItems 1
   */
  tools?: string[];
}

/**
 * A place in the loop where hooks run.
 */
export type HookPoint = "before-call" | "after-call" | "stop";

/**
 * Ceilings. Each binds when the total reaches it. Absent means no bound and zero refuses the run.
 */
export interface Limits {
  /**
   * Model turns. A retry is not a turn and a summary is one.
   */
  max_turns?: number;
  /**
   * Prompt tokens over all turns, cached ones included.
   */
  max_input_tokens?: number;
  /**
   * Generated tokens over all turns.
   */
  max_output_tokens?: number;
  /**
   * Millionths of a US dollar. Needs a rate card that prices the model.
   */
  max_cost_micro_usd?: number;
  /**
   * Time from the start of the run.
   */
  max_duration_ms?: number;
  /**
   * Sent to the provider with each request. It stops nothing by itself.
   */
  max_output_tokens_per_turn?: number;
  /**
   * Turns in a row that repeat the calls and results of the turn before. Asking for those calls again then stops the run.
   */
  max_repeats?: number;
  /**
   * After this many such turns, a model that makes the calls again is told that it repeats itself. It stops nothing.
   */
  repeats_before_notice?: number;
}

/**
 * Waits and retries.
 */
export interface Timing {
  /**
   * Further attempts after a transient failure. 3 by default.
   */
  max_retries?: number;
  /**
   * The wait before the first retry. It doubles each time. 500 by default.
   */
  back_off_ms?: number;
  /**
   * The longest silence from the provider. 180000 by default.
   */
  idle_ms?: number;
  /**
   * The time that a hook has to answer. 60000 by default.
   */
  hook_ms?: number;
}

/**
 * The ways a run can end.
 */
export type StopKind =
  | "completed"
  | "max-turns"
  | "max-input-tokens"
  | "max-output-tokens"
  | "max-cost"
  | "budget-unobservable"
  | "deadline"
  | "cancelled"
  | "provider-incomplete"
  | "unstructured"
  | "stop-hook-exhausted"
  | "awaiting-approval"
  | "failed"
  | "refused"
  | "no-progress";

/**
 * Why a run ended.
 */
export interface Stop {
  /**
   * The way it ended.
   */
  kind: StopKind;
  /**
   * The turn or token ceiling that was reached.
   */
  limit?: number;
  /**
   * The token total that reached it.
   */
  reported?: number;
  /**
   * The cost ceiling that was reached.
   */
  limit_micro_usd?: number;
  /**
   * The cost that reached it.
   */
  spent_micro_usd?: number;
  /**
   * The deadline that passed.
   */
  limit_ms?: number;
  /**
   * The ceiling that could not be observed.
   */
  name?: string;
  /**
   * Why the run was refused, cancelled, cut short or could not be observed. With `provider-incomplete` it is `max_output_tokens`, `content_filter` or `refusal`, or the provider's own word, such as `length`.
   */
  reason?: string;
  /**
   * Whether the model was reminded to give a structured answer.
   */
  asked_again?: boolean;
  /**
   * Names the checkpoint of a run that awaits approval.
   */
  checkpoint_id?: string;
  /**
   * What failed: `provider-<code>`, `environment` or `config`.
   */
  cause?: string;
  /**
   * The failure in words.
   */
  message?: string;
}

/**
 * What a run cost.
 */
export interface Cost {
  /**
   * Millionths of a US dollar: the sum of each turn's rounded price.
   */
  micro_usd: number;
  /**
   * The rate card's source.
   */
  source?: string;
  /**
   * The rate card's date.
   */
  as_of?: string;
}

/**
 * The answer to `run`. What is unknown is absent.
 */
export interface RunResult {
  /**
   * Why the run ended.
   */
  stop: Stop;
  /**
   * The final text or the structured answer.
   */
  output?:
    | string
    | {
        [k: string]: unknown;
      };
  /**
   * Model turns spent.
   */
  turns?: number;
  /**
   * Totals over the whole responses. Absent if there was none or if one had no usage. A resumed run includes what it spent before the deferral.
   */
  usage?: import("./conversation.js").Usage;
  /**
   * Absent unless every response had a price.
   */
  cost?: Cost;
  /**
   * With `awaiting-approval`. Opaque to the host. It resumes the run in any process.
   */
  checkpoint?: {
    [k: string]: unknown;
  };
}

/**
 * What a tool gives back.
 */
export interface ToolResult {
  /**
   * Its output or its error message.
   */
  output:
    | string
    | {
        [k: string]: unknown;
      };
  /**
   * Whether it failed.
   */
  failed?: boolean;
  /**
   * Images and documents for the model to see beside the output. The runner sends them only to a runtime that declares `portable.images`.
   */
  attachments?: import("./conversation.js").Attachment[];
}

/**
 * An approver's answer. Anything else counts as a denial.
 */
export interface ApprovalAnswer {
  /**
   * `defer` suspends the run.
   */
  decision: "allow" | "deny" | "defer";
  /**
   * Given to the model with a denial.
   */
  reason?: string;
}

/**
 * A hook's answer. Anything else is a failure of the hook and so is one over 16 KiB.
 */
export interface HookAnswer {
  /**
   * After a call a block only adds its reason as a note.
   */
  decision: "proceed" | "block";
  /**
   * Why it blocks. The model reads it.
   */
  reason?: string;
  /**
   * After a call this text joins the result.
   */
  note?: string;
}

/**
 * The call that a hook is asked about.
 */
export interface HookCall {
  /**
   * The call's id.
   */
  call_id?: string;
  /**
   * The tool.
   */
  name: string;
  /**
   * The arguments. A hook cannot change them.
   */
  arguments: {
    [k: string]: unknown;
  };
}

/**
 * A tool that was asked for and is not offered.
 */
export interface WithheldNotice {
  /**
   * Its name.
   */
  tool: string;
  /**
   * Why, and what would make it available.
   */
  reason: string;
}

/**
 * How the model is to sample. What is absent is not sent.
 */
export interface Sampling {
  /**
   * The provider's `temperature`.
   */
  temperature?: number;
  /**
   * The provider's `top_p`.
   */
  top_p?: number;
  /**
   * How hard it reasons, in the provider's words, such as `low` or `high`.
   */
  effort?: string;
}

/**
 * `flat` offers each tool. `verbs` offers `tool_search`, `tool_describe` and `tool_invoke` in their place.
 */
export type ToolSurface = "flat" | "verbs";

/**
 * Offers the `delegate` tool.
 */
export interface Delegation {
  /**
   * The most turns that one child may take. 20 by default.
   */
  max_turns?: number;
  /**
   * The most children that run together. 4 by default.
   */
  parallel?: number;
}

/**
 * A kind of child that the model may ask for by name.
 */
export interface NamedAgent {
  /**
   * What the model calls it.
   */
  name: string;
  /**
   * When to use it.
   */
  description: string;
  /**
   * Joins the child's instruction.
   */
  instructions: string;
  /**
   * The tools that it keeps, of those that its parent has. All if absent.
   *
   * @minItems 1
   */
  tools?: string[];
  /**
   * Another model on the parent's endpoint.
   */
  model?: string;
  /**
   * Another reasoning effort.
   */
  effort?: string;
}

/**
 * Instructions that the model loads when it needs them.
 */
export interface Skill {
  /**
   * What the model calls it.
   */
  name: string;
  /**
   * When to use it. Always in the instruction.
   */
  description: string;
  /**
   * What `skill` returns.
   */
  body: string;
}

/**
 * What sort of thing a memory records.
 */
export type MemoryKind = "decision" | "fact" | "handoff" | "lesson" | "preference" | "runbook";

/**
 * Only an active memory can be recalled.
 */
export type MemoryStatus = "active" | "rejected" | "superseded";

/**
 * A note from earlier work. Nobody has reviewed it and no run can change it.
 */
export interface MemoryRecord {
  /**
   * What the model recalls it by.
   */
  id: string;
  /**
   * What sort of thing it records.
   */
  kind: MemoryKind;
  /**
   * In the instruction while the memory is active.
   */
  summary: string;
  /**
   * `active` if absent.
   */
  status?: MemoryStatus;
  /**
   * The id of the memory that it replaces, which is then superseded whatever its own status.
   */
  supersedes?: string;
  /**
   * What `recall` returns.
   */
  body: string;
}

/**
 * Asks for the runtime's own tools over the workspace. The four readers always come.
 */
export interface BuiltinTools {
  /**
   * Adds `file_write` and `file_edit`.
   */
  write?: boolean;
  /**
   * Adds `run`, for these programs.
   */
  programs?: string[];
  /**
   * Rules of the form `GLOB=allowed`, `GLOB=partial-only` or `GLOB=denied`. The first match decides.
   */
  write_scope?: string[];
  /**
   * Whether the model is told the scope. `stated` by default.
   */
  scope_announce?: "stated" | "silent";
}
