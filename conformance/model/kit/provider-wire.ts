// What the server needs from a wire.

import type { Dialect } from '../../../spec/dialects/dialects.js';
import type { Answer, Fault, ModelRequest } from './exchange.js';
import type { Inspection, JsonObject, TypeErrorWording } from './inspection.js';
import type { Signer } from './signer.js';

export interface ProviderWire {
  readonly requestIdHeader: string;
  /** The status with which the provider says that it is overloaded. */
  readonly overloadedStatus: number;
  readonly typeErrorWording: TypeErrorWording;
  /** The error for a prompt that does not fit the window. */
  readonly overflow: Omit<ProviderError, 'status'>;
  errorBody(error: ProviderError): object;
  /** Called once for each endpoint, so the reader may remember what it issued. */
  open(signer: Signer, dialect?: Dialect): RequestReader;
  /** The answer to a request that only counts tokens. */
  tokenCount?(tokens: number): object;
}

/** The settings that a wire puts in the path, and not in the body. */
export interface Route {
  readonly model?: string;
  readonly stream?: boolean;
  /** The request only counts tokens, and uses up no reply. */
  readonly counts?: boolean;
}

export type RequestReader = (
  body: JsonObject,
  inspection: Inspection,
  text: string,
  route: Route,
) => ParsedRequest;

export interface ParsedRequest {
  readonly prompt: Prompt;
  respond(answer: Answer): EncodedAnswer;
}

export type Prompt = Omit<ModelRequest, 'wire' | 'stream' | 'credential' | 'headers' | 'text' | 'violations'>;

export interface ProviderError {
  readonly status: number;
  readonly message: string;
  readonly code?: string;
  readonly param?: string;
  readonly retryDelayMs?: number;
}

/** One answer, in both of the forms that a client can ask for. */
export interface EncodedAnswer {
  readonly body: object;
  stream(): EventStream;
}

export interface EventStream {
  /** The events up to the last part's end. */
  readonly content: readonly object[];
  /** How many of `content` come before the middle of the last part. */
  readonly midway: number;
  readonly terminal: readonly object[];
  /** Sent after the terminal events. */
  readonly trailer?: string;
  /** Events that a client should ignore. */
  readonly noise: readonly object[];
  failure(fault: StreamError): object;
  encode(event: object, position: number): string;
}

export type StreamError = Extract<Fault, { kind: 'stream-error' }>;
