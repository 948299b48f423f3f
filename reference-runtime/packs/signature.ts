import { createHmac, timingSafeEqual } from 'node:crypto';
import { millisecondsOf, triggerOf } from '../../schemas/packs/pack.js';
import type { AccessCheck } from './access-check.js';
import type { PackDelivery } from './options.js';

const DEFAULT_TOLERANCE = '5m';
const SIGNATURES = {
  hex: /^(?:sha256=|v\d=)?([0-9a-f]{64})$/i,
  base64: /^(?:sha256=|v\d=)?([\w+/-]{43})=?$/i,
};

/** False too if there is no such webhook, or no secret is bound to it. */
export function isSigned({ trigger, headers, body }: PackDelivery, { pack, secrets }: AccessCheck): boolean {
  const webhook = triggerOf(pack, trigger)?.webhook;
  const secret = webhook && secrets.get(webhook.secret);
  if (!webhook || !secret) return false;
  const { signature_header, encoding = 'hex', timestamp } = webhook;
  const header = (wanted: string): string =>
    Object.entries(headers)
      .find(([name]) => name.toLowerCase() === wanted.toLowerCase())?.[1]
      ?.trim() ?? '';
  // A sender lists several signatures while it changes its secret.
  const parts = header(signature_header).split(/[\s,;]+/);
  const hmac = createHmac('sha256', secret);
  if (timestamp) {
    const { prefix = '{timestamp}.', tolerance = DEFAULT_TOLERANCE } = timestamp;
    const sent = timestamp.header
      ? header(timestamp.header)
      : (parts.find((part) => part.startsWith('t='))?.slice(2) ?? '');
    if (!/^\d+$/.test(sent) || Math.abs(Date.now() - Number(sent) * 1000) > millisecondsOf(tolerance))
      return false;
    hmac.update(prefix.replace('{timestamp}', sent));
  }
  const expected = hmac.update(body).digest();
  return parts.some((part) => {
    const given = SIGNATURES[encoding].exec(part)?.[1];
    return given !== undefined && timingSafeEqual(Buffer.from(given, encoding), expected);
  });
}
