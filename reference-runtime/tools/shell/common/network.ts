// Which URLs a script may reach, and how a request travels by default.
import { isUtf8 } from 'node:buffer';
import { InputError } from '../../../../schemas/load/diagnostic.js';
import type { ShellTransport } from './options.js';

const MAX_RESPONSE_BYTES = 8 * 1024 * 1024;

function prefixOf(typed: string): URL {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !/[*?#]/.test(typed) && !url.username) return url;
  throw new InputError({
    code: 'bad-options',
    cause: `"${typed}" cannot be an allowed URL`,
    remedy: 'Give a scheme, a host and perhaps a path, with no wildcard or query: https://example.com/api',
  });
}

function isUnder(prefix: URL, url: URL): boolean {
  if (url.origin !== prefix.origin || url.protocol !== prefix.protocol) return false;
  const folder = prefix.pathname.replace(/\/$/, '');
  // Some servers decode a slash before they resolve `..`, which would lead out of the folder.
  const climbs = /(^|\/|%2f|%5c)(\.|%2e){2}($|\/|;|%2f|%5c)/i.test(url.pathname);
  return folder === '' || (!climbs && `${url.pathname}/`.startsWith(`${folder}/`));
}

/** Gives the reason to refuse a URL, or nothing. */
export function networkPolicy(allowed: readonly string[]): (url: URL) => string | undefined {
  const prefixes = allowed.map(prefixOf);
  return (url) => {
    if (prefixes.length === 0) return 'the network is off';
    if (prefixes.some((prefix) => isUnder(prefix, url))) return undefined;
    return `${url.href} is not allowed. Allowed: ${allowed.join(', ')}`;
  };
}

export const fetchTransport: ShellTransport = async ({ url, ...request }, signal) => {
  const response = await fetch(url, { ...request, redirect: 'manual', signal });
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_RESPONSE_BYTES) throw new Error(`the response is over ${MAX_RESPONSE_BYTES} bytes`);
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  if (!isUtf8(body)) throw new Error('the response is not UTF-8 text');
  return { status: response.status, headers: Object.fromEntries(response.headers), body: body.toString() };
};
