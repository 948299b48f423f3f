// Reads events out of what a source gave.
import { createHmac, timingSafeEqual } from 'node:crypto';
import { canonicalJson } from '../../schemas/canonical.js';
import type { PackPoll, PackWebhook } from '../../schemas/generated/index.js';
import { entryOf } from '../../schemas/packs/pack.js';
import type { PackDelivery } from './options.js';

export interface Offer {
  readonly key: string;
  readonly data: unknown;
}

function pointedAt(root: unknown, pointer = ''): unknown {
  const steps = pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  return steps.reduce((value, step) => entryOf(Object(value), step), root);
}

/** An item with nothing where its key should be is known by the whole of itself, and so is not lost. */
export function offerOf(data: unknown, keyPointer: string | undefined): Offer {
  const key = pointedAt(data, keyPointer) ?? data;
  return { key: typeof key === 'string' ? key : canonicalJson(key), data };
}

/** Oldest first. Undefined if the output holds no list. */
export function offersIn(output: unknown, poll: PackPoll): Offer[] | undefined {
  const items =
    poll.output === 'json'
      ? pointedAt(output, poll.items)
      : String(output)
          .split(/\r?\n/)
          .filter((line) => line.trim() !== '');
  if (!Array.isArray(items)) return undefined;
  const offers = items.map((item) => offerOf(item, poll.key));
  return poll.newest_first ? offers.reverse() : offers;
}

export function isSigned({ headers, body }: PackDelivery, webhook: PackWebhook, secret: string): boolean {
  const wanted = webhook.signature_header.toLowerCase();
  const given = Object.entries(headers).find(([name]) => name.toLowerCase() === wanted)?.[1] ?? '';
  const hex = /^(?:sha256=)?([0-9a-f]{64})$/i.exec(given.trim())?.[1];
  return (
    hex !== undefined &&
    timingSafeEqual(Buffer.from(hex, 'hex'), createHmac('sha256', secret).update(body).digest())
  );
}
