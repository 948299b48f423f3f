// One end of a JSON-RPC connection with one message a line.
import type { Readable, Writable } from 'node:stream';
import {
  isJSONRPCRequest,
  isJSONRPCResponse,
  JSONRPCClient,
  JSONRPCErrorCode,
  JSONRPCErrorException,
  type JSONRPCRequest,
  JSONRPCServer,
} from 'json-rpc-2.0';
import type { Shapes } from '../generated/index.js';
import { isRecord } from '../load/canonical.js';
import { InputError, messageOf } from '../load/diagnostic.js';
import { mayHoldBigInteger, parseExact, stringifyExact } from '../load/exact-json.js';
import { summarise } from '../load/explain.js';
import { conforms, problemsWith, type ShapeName } from '../load/validate.js';
import { readLines } from './lines.js';

export const PROTOCOL_VERSION = 1;
export const MAX_FRAME_LENGTH = 16 * 1024 * 1024;

export interface FrameFault {
  readonly kind: 'not-json' | 'not-json-rpc' | 'oversized';
  readonly line: string;
}

/** Answers a request or handles a notification. What it throws becomes an error response. */
export type Handler = (method: string, params: unknown) => unknown;

export function methodNotFound(method: string): Error {
  return new JSONRPCErrorException(`Method not found: ${method}`, JSONRPCErrorCode.MethodNotFound);
}

export function paramsOf<Name extends ShapeName>(shape: Name, params: unknown): Shapes[Name] {
  if (conforms(shape, params)) return params;
  const message = `Invalid params: ${summarise(problemsWith(shape, params))}`;
  throw new JSONRPCErrorException(message, JSONRPCErrorCode.InvalidParams);
}

function codeOf(error: unknown): number {
  if (error instanceof JSONRPCErrorException) return error.code;
  return error instanceof InputError ? JSONRPCErrorCode.InvalidParams : JSONRPCErrorCode.InternalError;
}

/** The library accepts any value as the id or the method, and a deeply nested one could not be written back. */
function isRequest(message: unknown): message is JSONRPCRequest {
  if (!isRecord(message) || !isJSONRPCRequest(message)) return false;
  return typeof message.method === 'string' && (message.id === null || typeof message.id !== 'object');
}

const exactForms = new WeakMap<object, () => unknown>();

/** The params or the result of a received message, with a `bigint` for each integer that was rounded in it. */
export const unrounded = <Part>(part: Part): Part => (exactForms.get(Object(part))?.() as Part) ?? part;

function keepExactForm(message: unknown, line: string): void {
  if (!isRecord(message) || !mayHoldBigInteger(line)) return;
  const key = 'params' in message ? 'params' : 'result';
  exactForms.set(Object(message[key]), () => (parseExact(line) as typeof message)[key]);
}

export class Peer {
  /** Settles when the other end has closed its output. */
  readonly ended: Promise<void>;
  /** Called with an answer that no request awaits, such as a second one. */
  onStrayAnswer: ((id: unknown) => void) | undefined;
  readonly #client = new JSONRPCClient(
    (message) => this.send(message),
    () => ++this.#lastId,
  );
  /** The requests that await an answer, each with its `onAnswer`. */
  readonly #pending = new Map<unknown, (() => void) | undefined>();
  readonly #server = new JSONRPCServer({ errorListener: () => {} });
  readonly #output: Writable;
  readonly #onFault: (fault: FrameFault) => void;
  #closedBecause: string | undefined;
  #lastId = 0;

  constructor(input: Readable, output: Writable, handle: Handler, onFault: (fault: FrameFault) => void) {
    this.#output = output;
    this.#onFault = onFault;
    // No method is registered with the server, so every request arrives here.
    this.#server.handleMethodNotFound = async ({ id, method, params }) => {
      const result = (await handle(method, params)) ?? {};
      return id === undefined ? null : { jsonrpc: '2.0', id, result };
    };
    this.#server.mapErrorToJSONRPCErrorResponse = (id, error: unknown) => ({
      jsonrpc: '2.0',
      id,
      error: { code: codeOf(error), message: messageOf(error) },
    });
    // A broken pipe shows as the end of the input, which is where it is handled.
    output.on('error', () => {});
    this.ended = readLines(input, MAX_FRAME_LENGTH, (line) => this.#receive(line)).then((ending) => {
      if (ending === 'oversized') onFault({ kind: ending, line: '' });
    });
  }

  /** `onAnswer` is called before the next line is read, which the promise cannot guarantee. */
  async request(method: string, params: object, onAnswer?: () => void): Promise<unknown> {
    if (this.#closedBecause !== undefined) throw new Error(this.#closedBecause);
    this.#pending.set(this.#lastId + 1, onAnswer);
    return this.#client.request(method, params);
  }

  /** A request that can be given up: `withdraw` rejects it, and a later answer is dropped. */
  ask(
    method: string,
    params: object,
    onAnswer?: () => void,
  ): { id: number; answer: Promise<unknown>; withdraw(): void } {
    const id = this.#lastId + 1;
    const error = { code: JSONRPCErrorCode.InternalError, message: 'the request was withdrawn' };
    const withdraw = (): void => {
      this.#pending.delete(id);
      this.#client.receive({ jsonrpc: '2.0', id, error });
    };
    return { id, answer: this.request(method, params, onAnswer), withdraw };
  }

  notify(method: string, params: object): void {
    this.send({ jsonrpc: '2.0', method, params });
  }

  send(message: object): void {
    if (this.#closedBecause !== undefined) return;
    // Messages of one tick leave in one write: a turn sends many small events.
    if (!this.#output.writableCorked) {
      this.#output.cork();
      process.nextTick(() => this.#output.uncork());
    }
    this.#output.write(`${stringifyExact(message)}\n`);
  }

  /** Rejects every request that still awaits its answer, and sends and receives nothing more. */
  close(reason: string): void {
    this.#closedBecause ??= reason;
    this.#client.rejectAllPendingRequests(reason);
  }

  protected parse(line: string): unknown {
    return JSON.parse(line);
  }

  #receive(line: string): void {
    const text = line.trim();
    if (text === '' || this.#closedBecause !== undefined) return;
    let message: unknown;
    try {
      message = this.parse(text);
    } catch {
      this.#onFault({ kind: 'not-json', line });
      return;
    }
    keepExactForm(message, text);
    if (isRequest(message)) {
      void this.#server.receive(message).then((response) => response && this.send(response));
    } else if (isRecord(message) && isJSONRPCResponse(message)) {
      this.#pending.get(message.id)?.();
      if (!this.#pending.delete(message.id)) this.onStrayAnswer?.(message.id);
      this.#client.receive(message);
    } else this.#onFault({ kind: 'not-json-rpc', line });
  }
}
