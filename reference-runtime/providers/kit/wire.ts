import type { DialectName, Item, Usage } from '../../../schemas/generated/index.js';

export interface Endpoint {
  /** Its query, if it has one, goes with every request. */
  readonly baseUrl: string;
  readonly dialect?: DialectName;
  /** Read before each request, so that a renewed token is used. Nothing means no auth header. */
  readonly credential: () => Promise<
    { readonly kind: 'api-key' | 'bearer'; readonly secret: string } | undefined
  >;
}

export interface PublishedTool {
  readonly name: string;
  readonly description: string;
  readonly input_schema: Readonly<Record<string, unknown>>;
}

export interface WireRequest {
  readonly model: string;
  readonly instructions?: string;
  /** Items are never changed in place, so a wire may cache their translations by identity. */
  readonly items: readonly Item[];
  readonly tools: readonly PublishedTool[];
  readonly forcedTool?: string;
  readonly maxOutputTokens?: number;
  readonly temperature?: number;
  readonly topP?: number;
  readonly effort?: string;
  /** The longest wait for data, before the headers or between two chunks. */
  readonly idleMs: number;
  readonly signal: AbortSignal;
  readonly onDelta: (delta: Delta) => void;
}

export type Delta =
  | { readonly kind: 'text-delta' | 'reasoning-delta'; readonly text: string }
  | { readonly kind: 'tool-arguments-delta'; readonly call_id: string; readonly delta: string };

/** A response that reached its wire's terminal event. */
export interface WireResponse {
  readonly kind: 'response';
  /** In the model's order. A call has the provider's id and its raw argument text, however broken. */
  readonly items: readonly Item[];
  readonly finish: 'complete' | 'paused' | 'cut-short' | 'refusal';
  /** Why it was cut short, such as `max_output_tokens` (that name on every wire) or `content_filter`. */
  readonly reason?: string;
  /** The model that the provider says it used. */
  readonly model: string;
  /** Absent when the provider reported none, or only a part. */
  readonly usage?: Usage;
}

/** A wire only describes a failure. Whether to try again is the `request` chart's decision. */
export interface WireFailure {
  readonly kind: 'failure';
  /** `status`: an HTTP error. `stream`: an error event after HTTP 200. `connection`: refused, reset, silent or ended early. */
  readonly source: 'status' | 'stream' | 'connection';
  readonly status?: number;
  /** The provider's error code or type, else one of `connection`, `idle`, `early-end`, `malformed`, `oversized`. */
  readonly code: string;
  /** Never holds the credential. */
  readonly message: string;
  readonly retryAfterMs?: number;
  /** The `x-should-retry` header. */
  readonly shouldRetry?: 'true' | 'false';
  /** Whether any delta had arrived. */
  readonly afterOutput: boolean;
}

/** Sends one streaming request, and never the same one again. It does not reject: an abort resolves as a `connection` failure. */
export type Wire = (request: WireRequest) => Promise<WireResponse | WireFailure>;
