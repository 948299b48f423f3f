import type {
  ApprovalAnswer,
  HookAnswer,
  HookCall,
  HookDefinition,
  HookPoint,
  Item,
  JournalEntry,
  ModelSettings,
  Risk,
  RunEvent,
  RunParams,
  RunResult,
  Skill,
  ToolDefinition,
  ToolResult,
  WithheldNotice,
} from '../../schemas/generated/index.js';
import type { Spec } from '../../spec/kit/step.js';
import type { Endpoint } from '../providers/kit/wire.js';
import type { Steering } from './steering.js';

/** The run's other tools. A call of one meets the same gates as the model's own. */
export interface Siblings {
  readonly tools: readonly ToolDefinition[];
  /** A refusal is a failed result. `signal` gives the call up. */
  call(name: string, input: Record<string, unknown>, signal: AbortSignal): Promise<ToolResult>;
}

export interface ToolContext {
  /** The arguments as the model wrote them, with every digit. */
  readonly arguments_json?: string;
  readonly call_id: string;
  /** Fires when the run is cancelled or its deadline passes. The run does not wait for the tool after that. */
  readonly signal: AbortSignal;
  /** Absent if there is no deadline. */
  readonly time_left_ms?: number;
  /** Absent if the tool is called outside a run. */
  readonly siblings?: Siblings;
}

export interface Tool extends ToolDefinition {
  /** An integer in its arguments that a `number` would round is then a `bigint`, for its approver and hooks too. */
  readonly exact_integers?: boolean;
  /** It asks about each call by itself, at high risk. Its own `risk` then says only whether the loop asks too. */
  readonly confirms_itself?: boolean;
  /** The risk of this one call, where it is above the tool's own. */
  riskOf?(input: Record<string, unknown>): Risk | undefined;
  /** A reason to refuse the call, or nothing. It is asked before any approver, and must have no effect. */
  admit?(input: Record<string, unknown>): string | undefined | Promise<string | undefined>;
  /** What the call would do, such as a diff, for the person who is asked about it. */
  preview?(input: Record<string, unknown>): Promise<string>;
  /** Gets arguments that have passed every gate. What it throws becomes a failed result. */
  run(
    input: Record<string, unknown>,
    context: ToolContext,
  ): string | ToolResult | Promise<string | ToolResult>;
}

export interface ApprovalRequest {
  readonly call_id: string;
  readonly name: string;
  readonly arguments: Record<string, unknown>;
  readonly risk: Risk;
  /** The arguments with every digit, where `arguments` has a rounded number. */
  readonly arguments_json?: string;
  /** Present if the tool can show what the call would do. */
  readonly preview?: () => Promise<string>;
}

export type Approver = (
  request: ApprovalRequest,
  signal: AbortSignal,
) => ApprovalAnswer | Promise<ApprovalAnswer>;

export interface HookRequest {
  readonly point: HookPoint;
  readonly call?: HookCall;
  readonly outcome?: ToolResult;
  readonly text?: string;
}

export interface Hook extends HookDefinition {
  /** `signal` also fires when the hook's own time is up. */
  run(request: HookRequest, signal: AbortSignal): HookAnswer | Promise<HookAnswer>;
}

type SharedWithProtocol =
  | 'input'
  | 'instructions'
  | 'limits'
  | 'timing'
  | 'approve_up_to'
  | 'prices'
  | 'context_window'
  | 'output_schema'
  | 'sampling'
  | 'surface'
  | 'delegate'
  | 'agents'
  | 'memories'
  | 'attachments'
  | 'resume';

export interface RunOptions extends Pick<RunParams, SharedWithProtocol> {
  readonly model: ModelSettings & {
    /** In place of `api_key`, for a secret that may change. */
    readonly credential?: Endpoint['credential'];
  };
  readonly tools?: readonly Tool[];
  /** Tools that were asked for and cannot be offered. The `started` event lists them. */
  readonly withheld?: readonly WithheldNotice[];
  readonly skills?: readonly Skill[];
  /** Further fields for the `started` event, such as `cwd` and `profiles`. */
  readonly announce?: Readonly<Record<string, unknown>>;
  /** Called before the loop goes on. `replayJournal` makes a conversation of the entries. If it throws, the run fails. */
  readonly journal?: (entry: JournalEntry) => void;
  /** Without one, every call above `approve_up_to` is denied. */
  readonly approver?: Approver;
  readonly hooks?: readonly Hook[];
  /** The outcome of an earlier run, whose conversation this one carries on. */
  readonly continues?: Pick<RunOutcome, 'conversation' | 'checkpoint'>;
  /** Cancels the run. */
  readonly signal?: AbortSignal;
  /** Brings the messages that the user sends during the run. Each run needs its own. */
  readonly steering?: Steering;
  readonly onEvent?: (event: RunEvent) => void;
  /** Other charts than the specification's own. */
  readonly spec?: Spec;
}

export interface RunOutcome extends RunResult {
  /** Everything so far, however the run ended. */
  readonly conversation: readonly Item[];
}
