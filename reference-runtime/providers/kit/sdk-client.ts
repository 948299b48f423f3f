// One client of an SDK serves every request. It frames them and parses their events, and decides nothing.
import type { Post } from './dialect.js';

type Carrier = RequestInit & Pick<Post, 'fetch'>;

// With no key, one SDK throws and the other searches credential files. Neither stand-in is ever sent: each
// request brings its own URL and `fetch`, and sets or removes the header.
const OPTIONS = {
  apiKey: 'unused',
  baseURL: 'unused:',
  maxRetries: 0,
  logLevel: 'off' as const,
  fetch: (url: string | URL | Request, init?: RequestInit) => (init as Carrier).fetch(url, init),
};

/**
 * Builds it where it cannot see the environment. Both constructors read keys, headers and log levels from
 * there, and no option turns off `*_CUSTOM_HEADERS`. `construct` is synchronous, so no other code sees the swap.
 */
export function isolatedClient<Client>(construct: (options: typeof OPTIONS) => Client): Client {
  const environment = process.env;
  process.env = {};
  try {
    return construct(OPTIONS);
  } finally {
    process.env = environment;
  }
}

/** The arguments of the client's `post`. A header that is `null` is removed. */
export function streamingPost(
  path: string,
  { baseUrl, json, fetch }: Post,
  headers: Readonly<Record<string, string | null>>,
) {
  const options = {
    body: json,
    stream: true,
    headers: { 'content-type': 'application/json', ...headers },
    // Both SDKs copy these into what they give to `fetch`.
    fetchOptions: { fetch } as object,
  };
  return [new URL(baseUrl.replace(/\/$/, '') + path).href, options] as const;
}
