import { setTimeout as sleep } from 'node:timers/promises';
import Link from 'http-link-header';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { packageInfo } from '../../../schemas/support/package-info.js';
import type { Job, UnmaskedResult } from './adapter.js';

const MAX_REDIRECTS = 5;
const MAX_RETRIES = 3;
/** A gateway lost touch with the API, or the API points to a result that is not fetched. */
const INCONCLUSIVE_STATUSES = [302, 303, 502, 504];

/** Only a failure to connect shows that nothing was sent. */
function neverConnected({
  syscall,
  code,
  message,
  errors,
}: NodeJS.ErrnoException & { errors?: Error[] }): boolean {
  if (errors) return errors.every(neverConnected);
  return (
    syscall === 'connect' ||
    syscall === 'getaddrinfo' ||
    message === 'bad port' ||
    /CONNECT_TIMEOUT|CERT|UNABLE_TO_VERIFY|WRONG_VERSION/.test(String(code))
  );
}

const baseOf = ({ base_url }: Job['adapter']): string => new URL(`${base_url?.replace(/\/+$/, '')}/`).href;

export function requestOf({
  adapter,
  credentials,
  filled,
  url,
}: Pick<Job, 'adapter' | 'credentials' | 'filled' | 'url'>): {
  method: string;
  url: string;
  headers: Headers;
  body: string | undefined;
} {
  const headers = new Headers({ 'user-agent': `hcp/${packageInfo.version}` });
  if (filled.form !== undefined) headers.set('content-type', 'application/x-www-form-urlencoded');
  else if (filled.body !== undefined) headers.set('content-type', 'application/json');
  for (const [name, value] of [...Object.entries(adapter.headers ?? {}), ...Object.entries(filled.headers)])
    headers.set(name, value);
  for (const { header, oauth, prefix = oauth ? 'Bearer ' : '', secret } of credentials)
    if (header) headers.set(header, prefix + secret);
  return {
    method: filled.method,
    url: new URL(url ?? baseOf(adapter) + filled.target.slice(1)).href,
    headers,
    body: filled.form ?? stringifyExact(filled.body),
  };
}

/** Retry-After holds seconds or a date. */
function retryAfterMs({ status, headers }: Response): number | undefined {
  const asked = [403, 429, 503].includes(status) && headers.get('retry-after');
  if (!asked) return undefined;
  const waitMs = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}

function nextPageOf({ headers }: Response, url: string): string | undefined {
  try {
    const [next] = Link.parse(headers.get('link') ?? '').rel('next');
    return next && new URL(next.uri, url).href;
  } catch {
    return undefined;
  }
}

async function readStart(response: Response, keepBytes: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > keepBytes) break;
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

async function exchange(job: Job, signal: AbortSignal): Promise<UnmaskedResult> {
  const base = baseOf(job.adapter);
  const endsAt = performance.now() + job.timeoutMs;
  let { url, ...request } = requestOf(job);
  for (let redirects = 0, retries = 0; ; ) {
    if (!url.startsWith(base) && !url.startsWith(`${base.slice(0, -1)}?`)) {
      return {
        outcome: 'adapter-failed',
        output: '',
        errorMessage: `the request was not sent, since it would leave ${base}`,
      };
    }
    const response = await (job.fetch ?? fetch)(url, { ...request, signal, redirect: 'manual' });
    const { ok, status, statusText } = response;
    const output = await readStart(response, job.keepBytes);
    const location = status >= 300 && status < 400 && response.headers.get('location');
    const waitMs = retryAfterMs(response);
    // A write was allowed once and for one path, so it is never repeated.
    if (location && ['GET', 'HEAD'].includes(request.method) && redirects++ < MAX_REDIRECTS)
      url = new URL(location, url).href;
    else if (
      waitMs !== undefined &&
      !job.writable &&
      performance.now() + waitMs < endsAt &&
      retries++ < MAX_RETRIES
    )
      await sleep(waitMs, undefined, { signal });
    else {
      const wait = waitMs === undefined ? '' : `, and asks for a wait of ${Math.ceil(waitMs / 1000)} s`;
      return {
        outcome: ok ? 'ok' : 'adapter-failed',
        output,
        errorMessage: `the API answered ${status} ${statusText}`.trim() + wait,
        status,
        next: nextPageOf(response, url),
        inconclusive: INCONCLUSIVE_STATUSES.includes(status),
      };
    }
  }
}

export async function callApi(job: Job): Promise<UnmaskedResult> {
  if (job.signal?.aborted)
    return { outcome: 'cancelled', output: '', errorMessage: 'the request was cancelled' };
  const deadline = AbortSignal.timeout(job.timeoutMs);
  try {
    return await exchange(job, job.signal ? AbortSignal.any([job.signal, deadline]) : deadline);
  } catch (error) {
    const ended = (
      outcome: UnmaskedResult['outcome'],
      errorMessage: string,
      inconclusive = true,
    ): UnmaskedResult => ({
      outcome,
      output: '',
      errorMessage,
      inconclusive,
    });
    if (job.signal?.aborted) return ended('cancelled', 'the request was cancelled');
    if (deadline.aborted) return ended('timed-out', `the request timed out after ${job.timeoutMs} ms`);
    const cause = (error as Error).cause ?? error;
    const { base_url } = job.adapter;
    return neverConnected(cause as Error)
      ? ended('adapter-failed', `${base_url} could not be reached: ${messageOf(cause)}`, false)
      : ended(
          'adapter-failed',
          `the connection to ${base_url} broke before its answer was complete: ${messageOf(cause)}`,
        );
  }
}
