import type { Dialect } from '../../../spec/dialects/dialects.js';
import type { Delta, Endpoint, WireRequest, WireResponse } from './wire.js';

export type Credential = NonNullable<Awaited<ReturnType<Endpoint['credential']>>>;

export interface Server {
  readonly host: string;
  /** Empty for the wire's own provider. */
  readonly dialect: Partial<Dialect>;
}

/** How one wire writes a request and reads its answer. */
export interface WireCodec<Event = unknown> {
  /** The credential's header, and any other that the provider requires. */
  headers(credential: Credential | undefined): Record<string, string>;
  /** Sends the request through the provider's SDK, and gives the raw events. */
  send(request: WireRequest, client: ClientOptions, server: Server): Promise<AsyncIterable<Event>>;
  /** Gives nothing if the events end before the terminal one. Throws a `StreamFault` for a bad stream. */
  read(
    events: AsyncIterable<Event>,
    model: string,
    onDelta: (delta: Delta) => void,
    server: Server,
  ): Promise<WireResponse | undefined>;
}

/** What an SDK's client is built with. Each option that is given is one that it does not read from the environment. */
export interface ClientOptions {
  readonly baseURL: string;
  /** A stand-in that is never sent. With none, an SDK throws or searches for credential files. */
  readonly apiKey: string;
  readonly maxRetries: 0;
  readonly logLevel: 'off';
  readonly fetch: (url: string | URL | Request, init?: RequestInit) => Promise<Response>;
}

export const bearerHeader = (credential: Credential | undefined): Record<string, string> =>
  credential ? { authorization: `Bearer ${credential.secret}` } : {};
