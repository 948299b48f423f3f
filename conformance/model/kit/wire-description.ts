// What the whole runner needs to know of a wire. It is kept apart from the wire's code, so that commands start quickly.
import type { WireName } from '../../../schemas/generated/index.js';
import type { Answer } from './exchange.js';
import type { ProviderWire } from './provider-wire.js';

export interface WireDescription {
  readonly title: string;
  /** Stands for it in the matrix. */
  readonly letter: string;
  /** The version of the spec that brought it. */
  readonly since: string;
  /** What the base URL ends in. It is empty if clients add the version themselves. */
  readonly versionPath: string;
  /** The header that carries an API key, where that is not sent as a bearer token. By default `x-api-key`. */
  readonly keyHeader?: string;
  /** The wire of another provider that `switch_wire` moves to. */
  readonly switchesTo: WireName;
  /** What it sends in place of each ending that it lacks. */
  readonly substitutes: Readonly<Partial<Record<Answer['finish'], Answer['finish']>>>;
  /** Gives nothing for a path that is not this wire's. */
  route(path: string): Route | undefined;
  /** The request rules and the encoder. */
  load(): Promise<ProviderWire>;
}

/** The settings that a wire puts in the path, and not in the body. */
export interface Route {
  readonly model?: string;
  readonly stream?: boolean;
}

export const routeAt =
  (own: string): WireDescription['route'] =>
  (path) =>
    path === own ? {} : undefined;
