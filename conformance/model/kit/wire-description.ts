// What the whole runner needs to know of a wire. It is kept apart from the wire's code, so that commands start quickly.
import type { WireName } from '../../../schemas/generated/index.js';
import type { Answer, Reply } from './exchange.js';
import type { ProviderWire, Route } from './provider-wire.js';

export interface WireDescription {
  readonly title: string;
  /** Its abbreviation in the matrix. */
  readonly letter: string;
  /** The version of the spec that brought it. */
  readonly since: string;
  /** What the base URL ends in. It is empty if clients add the version themselves. */
  readonly versionPath: string;
  /** The header that carries an API key, where that is not sent as a bearer token. By default `x-api-key`. */
  readonly keyHeader?: string;
  /** The query parameter that may carry it instead. */
  readonly keyQuery?: string;
  /** Its tool schemas are a subset of JSON Schema, so a client may have to leave keywords out. */
  readonly schemaIsSubset?: boolean;
  /** A call's arguments come as an object and never as text, so they cannot be malformed. */
  readonly argumentsAreParsed?: boolean;
  /** The provider's words for an image that it cannot use. */
  readonly refusedImage: string;
  /** The wire of another provider that `switch_wire` moves to. */
  readonly switchesTo: WireName;
  /** What it sends in place of each ending that it lacks. */
  readonly substitutes: Readonly<Partial<Record<Answer['finish'], Answer['finish']>>>;
  /** Whether the provider could send this reply. A fixture runs only on the wires that can send all of its replies. */
  canSend(reply: Reply): boolean;
  /** Gives nothing for a path that is not this wire's. */
  route(path: string): Route | undefined;
  /** The request rules and the encoder. */
  load(): Promise<ProviderWire>;
}

/** The `canSend` of a wire that has neither a malformed-call ending nor a delay in an error's body. */
export const isCommonReply = (reply: Reply): boolean =>
  reply.kind === 'answer' ? reply.finish !== 'malformed-call' : reply.retryDelayMs === undefined;

export const routeAt =
  (own: string): WireDescription['route'] =>
  (path) =>
    path === own ? {} : undefined;
