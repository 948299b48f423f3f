import type { Delta, Endpoint, WireRequest, WireResponse } from './wire.js';

export type Credential = Awaited<ReturnType<Endpoint['credential']>>;

/** What sets one wire apart from the others. */
export interface Dialect<Event = unknown> {
  body(request: WireRequest): object;
  /** Posts the body through the provider's SDK, and gives the raw events. */
  send(post: Post): Promise<AsyncIterable<Event>>;
  /** Gives nothing if the events end before the terminal one. Throws a `StreamFault` for a bad stream. */
  read(
    events: AsyncIterable<Event>,
    model: string,
    onDelta: (delta: Delta) => void,
  ): Promise<WireResponse | undefined>;
}

export interface Post {
  readonly baseUrl: string;
  readonly credential: Credential;
  readonly json: string;
  readonly fetch: (url: string | URL | Request, init?: RequestInit) => Promise<Response>;
}

/**
 * Builds an SDK's client where it cannot see the environment. Both constructors read keys, headers
 * and log levels from there, and no option turns off `*_CUSTOM_HEADERS`. `construct` is
 * synchronous, so no other code sees the swap.
 */
export function isolatedClient<Client, Extra>(
  construct: new (options: ReturnType<typeof clientOptions> & Extra) => Client,
  post: Post,
  extra: Extra,
): Client {
  const environment = process.env;
  process.env = {};
  try {
    return new construct({ ...clientOptions(post), ...extra });
  } finally {
    process.env = environment;
  }
}

function clientOptions({ baseUrl, fetch }: Post) {
  // With no key, one SDK throws and the other searches credential files. This one is never sent:
  // each request sets or removes the header itself.
  return { apiKey: 'unused', baseURL: baseUrl, fetch, maxRetries: 0, logLevel: 'off' as const };
}
