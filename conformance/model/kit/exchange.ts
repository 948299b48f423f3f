// What passes between the scripted model and whoever scripts it, in a form that belongs to no wire.

import type { Framing, ScriptedServer, Usage, WireName } from '../../../schemas/generated/index.js';
import type { SentAttachment } from './attachment.js';
import type { Evidence, WireRequirement } from './rule.js';

/** A request as the provider read it. */
export interface ModelRequest {
  readonly wire: WireName;
  readonly model: string;
  readonly stream: boolean;
  /** All system and developer text, joined by blank lines. */
  readonly instructions: string;
  readonly history: readonly HistoryEntry[];
  readonly tools: readonly OfferedTool[];
  /** The images and documents of the whole history, in order. */
  readonly attachments?: readonly SentAttachment[];
  readonly forcedTool?: string;
  /** The reply must call one of these, or any tool if the list is empty. */
  readonly requiredTools?: readonly string[];
  /** The schema asked for through the wire's own structured-output setting. */
  readonly outputSchema?: unknown;
  readonly maxOutputTokens?: number;
  /** From the `authorization` header, or the wire's own header for keys. */
  readonly credential?: { readonly kind: 'api-key' | 'bearer'; readonly secret: string };
  /** By name, in lower case. */
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  /** The body, as received. */
  readonly text: string;
  /** The rules that it breaks. If there are any, it is refused as the provider would refuse it. */
  readonly violations: readonly Violation[];
}

export interface OfferedTool {
  readonly name: string;
  readonly description: string;
  readonly schema: unknown;
}

export type HistoryEntry =
  | { readonly kind: 'user' | 'assistant'; readonly text: string }
  /** `arguments` is the parsed value, or the raw text if it does not parse. */
  | { readonly kind: 'call'; readonly id: string; readonly name: string; readonly arguments: unknown }
  /** `flagged` is the wire's error flag, on a wire that has one. */
  | { readonly kind: 'result'; readonly id: string; readonly text: string; readonly flagged?: boolean }
  | { readonly kind: 'reasoning'; readonly text: string; readonly redacted: boolean }
  | { readonly kind: 'server-tool' };

export interface Violation {
  readonly requirement: WireRequirement;
  /** The provider's error message. */
  readonly message: string;
  /** Such as `anthropic-messages/call-without-result`. */
  readonly rule: string;
  /** The keys that lead to it in the body, such as `['messages', 3, 'content', 0]`. */
  readonly place: readonly (string | number)[];
  readonly remedy: string;
  readonly evidence: Evidence;
  /** It concerns what this server signed or stored, so it says nothing of a request to the real provider. */
  readonly needsState: boolean;
}

export type Part =
  | { readonly kind: 'text'; readonly text: string }
  /** The model signs it, and later refuses a copy that was altered. */
  | { readonly kind: 'reasoning'; readonly text: string; readonly redacted?: boolean }
  /** `arguments` is sent as it is, so it may be broken. An empty `id` is left out on a wire that allows that. */
  | { readonly kind: 'call'; readonly id: string; readonly name: string; readonly arguments: string }
  /** A tool that the provider runs itself. A paused reply leaves it without its result. */
  | { readonly kind: 'server-tool' };

/** `headers`: before anything is sent. `opening`: after the first event. `midway`: inside the last part. `end`: before the terminal events. */
export type StreamPoint = 'headers' | 'opening' | 'midway' | 'end';

export type Fault =
  /** The connection is reset, or the body ends cleanly, or nothing more is ever sent. */
  | { readonly kind: 'reset' | 'early-end' | 'stall'; readonly at: StreamPoint }
  /** An error after HTTP 200. `shape` picks among the forms that the Responses wire has. */
  | {
      readonly kind: 'stream-error';
      readonly at: Exclude<StreamPoint, 'headers'>;
      readonly transient: boolean;
      readonly shape?: 'flat' | 'nested' | 'failed';
      /** In place of the provider's usual words. */
      readonly message?: string;
    };

export interface Answer {
  readonly kind: 'answer';
  readonly parts: readonly Part[];
  /** `malformed-call`: the provider could not read the call that the model tried to make. */
  readonly finish: 'complete' | 'max-tokens' | 'content-filter' | 'refusal' | 'paused' | 'malformed-call';
  /** Absent: the reply reports no usage. */
  readonly usage?: Usage;
  /** The part of `usage.output_tokens` that went into reasoning. */
  readonly reasoningTokens?: number;
  /** The model to report. By default, the one asked for. */
  readonly model?: string;
  readonly fault?: Fault;
  /** Writes the body in pieces of this many bytes, splitting lines and characters. */
  readonly chunkBytes?: number;
  /** Awaited after a piece that ends inside a character or a CRLF, so that the next cannot join it on the way. */
  readonly onSplit?: () => Promise<unknown>;
  /** Spreads the body evenly over at least this long. */
  readonly durationMs?: number;
  /** After its first event, a stream holds nothing but comments for this long. */
  readonly keepAliveMs?: number;
  readonly framing?: readonly Framing[];
  /** The body to send in place of the wire's own, piece by piece. `parts` says what it means. */
  readonly raw?: readonly string[];
  /** Adds keep-alives, comments and an event type that no client knows. */
  readonly noise?: boolean;
  /** Called when the response is over: sent in full, or given up by the client. */
  readonly onClose?: () => void;
  /** A barrier: called once everything before `at` is written. The rest waits for its promise. */
  readonly hold?: { readonly at: StreamPoint; readonly until: () => Promise<void> };
}

export interface Rejection {
  readonly kind: 'rejection';
  readonly status: number;
  /** Gives the wire's own error for a prompt that does not fit the window. */
  readonly overflow?: boolean;
  readonly message?: string;
  /** HTML to send in place of the wire's JSON. */
  readonly page?: string;
  /** The body stops after its first byte, in this way. */
  readonly breaks?: 'stall' | 'reset';
  /** Says in the body when to try again, on a wire that does so. */
  readonly retryDelayMs?: number;
  readonly headers?: Readonly<Record<string, string>>;
}

export type Reply = Answer | Rejection;

export interface Script {
  /** Called for each request that the provider would accept. */
  reply(request: ModelRequest): Reply | Promise<Reply>;
  /** Called instead for a request that breaks a rule. */
  refused?(request: ModelRequest): void;
  /** Called once, on the first request past `maxRequests`. That one and all later ones get HTTP 400. */
  capped?(): void;
  /** The dialect to play, and the contested rules to enforce. */
  readonly server?: ScriptedServer;
  /** By default 50. */
  readonly maxRequests?: number;
}

/** One conversation's private URL. It serves every wire. */
export interface ModelEndpoint {
  /** Opaque, and ends in `/v1`, as OpenAI's clients expect. */
  readonly baseUrl: string;
  baseUrlFor(wire: WireName): string;
  /** Ends stalled and held replies. Later requests get HTTP 404. */
  close(): void;
}

export interface ScriptedModel {
  open(script: Script): ModelEndpoint;
  close(): Promise<void>;
}
