import type { WireName } from '../../../schemas/generated/index.js';
import type { Turn } from '../../../spec/history/turns.js';
import type { Delta, Endpoint, WireRequest, WireResponse } from './wire.js';

type Credential = Awaited<ReturnType<Endpoint['credential']>>;

/** What sets one wire apart from the others. */
export interface Dialect<Event = unknown> {
  readonly name: WireName;
  readonly historyField: 'input' | 'messages';
  /** All but the history, which is added to whatever its field holds. */
  body(request: WireRequest): { readonly input?: object; readonly messages?: object };
  /** `areNewest`: these turns end the history. */
  history(turns: readonly Turn[], areNewest: boolean): object[];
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
