import type { PackApiRefusal } from '../../../../schemas/generated/index.js';
import { stringifyExact } from '../../../../schemas/load/exact-json.js';

type Fault = PackApiRefusal['error'];

const STATUSES: Readonly<Record<Fault['code'], number>> = {
  'invalid-input': 400,
  'invalid-pack': 400,
  'no-token': 401,
  'bad-signature': 401,
  'foreign-origin': 403,
  'no-grant': 403,
  'land-exceeded': 403,
  'not-confirmed': 403,
  'no-confirmer': 403,
  'not-found': 404,
  'unknown-pack': 404,
  'unknown-command': 404,
  changed: 409,
  disabled: 409,
  'no-binding': 409,
  'no-program': 409,
  'no-sandbox': 409,
  'too-large': 413,
  'too-many': 429,
  'server-failed': 500,
  'adapter-failed': 502,
  cancelled: 503,
  'inbox-full': 503,
  'timed-out': 504,
};

/** A refusal by the server itself. The store's refusals are PackErrors. */
export class Refusal extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export const jsonResponse = (body: unknown, status = 200, headers = {}): Response =>
  new Response(stringifyExact(body), { status, headers: { 'Content-Type': 'application/json', ...headers } });

export function refuse(error: Fault, output: unknown = null): Response {
  const body: PackApiRefusal = { ok: false, output, error };
  const headers = error.code === 'no-token' ? { 'WWW-Authenticate': 'Bearer' } : undefined;
  return jsonResponse(body, STATUSES[error.code], headers);
}
