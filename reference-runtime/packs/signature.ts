import { createHmac, timingSafeEqual } from 'node:crypto';
import { triggerOf } from '../../schemas/packs/pack.js';
import type { AccessCheck } from './access-check.js';
import type { PackDelivery } from './options.js';

/** False too if there is no such webhook, or no secret is bound to it. */
export function isSigned({ trigger, headers, body }: PackDelivery, { pack, secrets }: AccessCheck): boolean {
  const webhook = triggerOf(pack, trigger)?.webhook;
  const secret = webhook && secrets.get(webhook.secret);
  if (!webhook || !secret) return false;
  const wanted = webhook.signature_header.toLowerCase();
  const given = Object.entries(headers).find(([name]) => name.toLowerCase() === wanted)?.[1] ?? '';
  const hex = /^(?:sha256=)?([0-9a-f]{64})$/i.exec(given.trim())?.[1];
  return (
    hex !== undefined &&
    timingSafeEqual(Buffer.from(hex, 'hex'), createHmac('sha256', secret).update(body).digest())
  );
}
