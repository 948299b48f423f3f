import { createHmac, timingSafeEqual } from 'node:crypto';
import type { PackWebhook } from '../../schemas/generated/index.js';
import type { PackDelivery } from './options.js';

export function isSigned({ headers, body }: PackDelivery, webhook: PackWebhook, secret: string): boolean {
  const wanted = webhook.signature_header.toLowerCase();
  const given = Object.entries(headers).find(([name]) => name.toLowerCase() === wanted)?.[1] ?? '';
  const hex = /^(?:sha256=)?([0-9a-f]{64})$/i.exec(given.trim())?.[1];
  return (
    hex !== undefined &&
    timingSafeEqual(Buffer.from(hex, 'hex'), createHmac('sha256', secret).update(body).digest())
  );
}
