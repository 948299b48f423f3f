// The trace that the conservation invariants read. Unlike ../facts.ts it holds the values, so only the judge has one.
import type { Risk, ToolDefinition, ToolResult } from '../../../../schemas/generated/index.js';

export type SettingName = 'model' | 'key' | 'output cap' | 'temperature' | 'top_p' | 'effort';
export type Settings = Readonly<Partial<Record<SettingName, unknown>>>;

export type SentEntry =
  | { readonly kind: 'user' | 'assistant' | 'reasoning'; readonly text: string }
  | { readonly kind: 'call'; readonly id: string; readonly name: string; readonly arguments: unknown }
  | { readonly kind: 'result'; readonly id: string; readonly text: string; readonly flagged?: boolean }
  | { readonly kind: 'server-tool' };

/** A request as the provider read it. */
export interface SentRequest {
  readonly settings: Settings;
  readonly instructions: string;
  readonly tools: readonly {
    readonly name: string;
    readonly description: string;
    readonly schema: unknown;
  }[];
  readonly history: readonly SentEntry[];
  readonly forcedTool?: string;
  readonly text: string;
}

export interface TurnText {
  readonly kind: 'user' | 'assistant' | 'reasoning';
  readonly text: string;
}

/** A call that ran or was denied. */
export interface SettledCall {
  readonly kind: 'call';
  readonly label: string;
  readonly id: string;
  readonly name: string;
  /** As the model wrote them. */
  readonly written: string;
  readonly arguments: unknown;
  /** With needless string encoding undone, which a runtime may replay instead. */
  readonly decoded?: unknown;
  readonly result?: ToolResult;
  readonly denial?: string;
}

export type TurnItem = TurnText | SettledCall;

/** A prompt, or a whole reply with what became of its calls. */
export interface Turn {
  readonly items: readonly TurnItem[];
  /** Counts the prompts of the conversation. */
  readonly run: number;
  /** It may be missing from later requests, because a run that was cut off may drop its last turn. */
  readonly optional?: boolean;
}

export interface RequestFact {
  readonly kind: 'request';
  /** Such as "request 3". */
  readonly label: string;
  readonly run: number;
  readonly sent: SentRequest;
  readonly settings: Settings;
  /** The settings that some request of the case carries as they were given. */
  readonly honoured: ReadonlySet<string>;
  /** Absent if the host gave none, or has no way to give them to this runtime. */
  readonly instructions?: string;
  /** The tools that it must offer. */
  readonly tools: readonly ToolDefinition[];
  /** The wire takes only part of JSON Schema. */
  readonly schemaIsSubset: boolean;
  /** The conversation so far. Absent where compaction may have changed it. */
  readonly turns?: readonly Turn[];
  /** How often the model has called each of the host's tools in the conversation. */
  readonly callsMade: ReadonlyMap<string, number>;
  readonly previous?: RequestFact;
  readonly isRetry: boolean;
}

export type ValueFact =
  | RequestFact
  | {
      readonly kind: 'call-shown';
      readonly to: 'tool' | 'approver';
      readonly name: string;
      /** With exact integers, as is `written`. */
      readonly arguments: unknown;
      /** Absent if the model made no such call. */
      readonly written?: unknown;
      readonly risk?: { readonly shown?: Risk; readonly real?: Risk };
    }
  | { readonly kind: 'answer'; readonly items: readonly TurnText[]; readonly output: string }
  /** Anything that the runtime wrote. */
  | { readonly kind: 'written'; readonly where: string; readonly text: string; readonly key: string };
