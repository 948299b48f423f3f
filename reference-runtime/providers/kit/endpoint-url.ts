import { InputError } from '../../../schemas/load/diagnostic.js';
import { isLoopback } from '../../support/proxy.js';

const HARMLESS_QUERY = /^(api[-_]?)?version$/i;

/** A URL is recorded and shown, so one that could carry a secret is refused without being repeated. */
export function endpointUrl(typed: string, what: string): URL {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    const remedy = 'Begin it with https:// or http://.';
    throw new InputError({ code: 'bad-url', cause: `${what} is not an HTTP URL`, remedy });
  }
  const hasOtherQuery = [...url.searchParams.keys()].some((name) => !HARMLESS_QUERY.test(name));
  if (url.username || url.password || hasOtherQuery || url.hash) {
    const remedy =
      'Leave that out: only an api-version is taken. A key goes in --api-key-file or --api-key-env.';
    throw new InputError({
      code: 'bad-url',
      cause: `${what} has a user, password, query or fragment`,
      remedy,
    });
  }
  return url;
}

/** Whether a request to it crosses a network without TLS. */
export const isUnencrypted = (url: URL): boolean => url.protocol === 'http:' && !isLoopback(url);
