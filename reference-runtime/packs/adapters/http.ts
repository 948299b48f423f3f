import { messageOf } from '../../../schemas/load/diagnostic.js';
import { packageInfo } from '../../../schemas/support/package-info.js';
import type { Job, Raw } from './adapter.js';

const MAX_REDIRECTS = 5;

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
  const request = { method, headers: headersOf(job), body: JSON.stringify(body), signal };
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
      };
    }
    url = new URL(location, url).href;
  }
}

export async function callApi(job: Job): Promise<Raw> {
  const deadline = AbortSignal.timeout(job.timeoutMs);
  try {
    return await exchange(job, job.signal ? AbortSignal.any([job.signal, deadline]) : deadline);
  } catch (error) {
    const ended = (outcome: Raw['outcome'], complaint: string): Raw => ({ outcome, output: '', complaint });
    if (job.signal?.aborted) return ended('cancelled', 'the request was cancelled');
    if (deadline.aborted) return ended('timed-out', `the request timed out after ${job.timeoutMs} ms`);
    const cause = (error as Error).cause ?? error;
    return ended('adapter-failed', `${job.adapter.base_url} could not be reached: ${messageOf(cause)}`);
  }
}
