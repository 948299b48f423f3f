import { messageOf } from '../../../schemas/load/diagnostic.js';
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { packageInfo } from '../../../schemas/support/package-info.js';
import type { Job, Raw } from './adapter.js';

const MAX_REDIRECTS = 5;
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

function headersOf({ adapter, credentials, filled }: Job): Headers {
  const headers = new Headers({ 'user-agent': `hcp/${packageInfo.version}` });
  if (filled.body !== undefined) headers.set('content-type', 'application/json');
  for (const [name, value] of Object.entries(adapter.headers ?? {})) headers.set(name, value);
  for (const { header, prefix = '', secret } of credentials) if (header) headers.set(header, prefix + secret);
  return headers;
}

async function startOf(response: Response, keepBytes: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > keepBytes) break;
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

async function exchange(job: Job, signal: AbortSignal): Promise<Raw> {
  const { method, target, body } = job.filled;
  const base = new URL(`${job.adapter.base_url?.replace(/\/+$/, '')}/`).href;
  const request = { method, headers: headersOf(job), body: stringifyExact(body), signal };
  let url = new URL(base + target.slice(1)).href;
  for (let redirects = 0; ; redirects++) {
    if (!url.startsWith(base)) {
      return {
        outcome: 'adapter-failed',
        output: '',
        complaint: `the request was not sent on, since it would leave ${base}`,
      };
    }
    const response = await fetch(url, { ...request, redirect: 'manual' });
    const { ok, status, statusText } = response;
    const output = await startOf(response, job.keepBytes);
    const location = status >= 300 && status < 400 && response.headers.get('location');
    // A write was allowed for one path, so it is never repeated at another.
    if (!location || !['GET', 'HEAD'].includes(method) || redirects === MAX_REDIRECTS) {
      return {
        outcome: ok ? 'ok' : 'adapter-failed',
        output,
        complaint: `the API answered ${status} ${statusText}`.trim(),
        inconclusive: INCONCLUSIVE_STATUSES.includes(status),
      };
    }
    url = new URL(location, url).href;
  }
}

export async function callApi(job: Job): Promise<Raw> {
  if (job.signal?.aborted)
    return { outcome: 'cancelled', output: '', complaint: 'the request was cancelled' };
  const deadline = AbortSignal.timeout(job.timeoutMs);
  try {
    return await exchange(job, job.signal ? AbortSignal.any([job.signal, deadline]) : deadline);
  } catch (error) {
    const ended = (outcome: Raw['outcome'], complaint: string, inconclusive = true): Raw => ({
      outcome,
      output: '',
      complaint,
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
