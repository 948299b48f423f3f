// The one route that needs no token, so it must not reveal which packs exist, or let anyone fill the audit log.

import { checkAccess } from '../../access-check.js';
import { faultOf } from '../../fault.js';
import type { PackDelivery } from '../../options.js';
import type { PackStore } from '../../pack-store.js';
import { isSigned } from '../../signature.js';
import { refuse } from './refusal.js';

const MAX_UNSIGNED_AN_HOUR = 100;
const HOUR_MS = 3_600_000;

export class Webhooks {
  #hourEndsAt = 0;
  #unsigned = 0;

  constructor(
    private readonly store: PackStore,
    private readonly warn: (text: string) => void,
  ) {}

  async take(delivery: PackDelivery & { principal: string }): Promise<Response> {
    // A signed delivery is never counted, so unsigned requests cannot lock the real sender out.
    const checked = await checkAccess(
      { home: this.store.home },
      delivery.pack,
      delivery.principal,
      delivery.trigger,
    );
    if (!isSigned(delivery, checked) && !this.#admitsUnsigned()) return this.#tooMany();
    const { ok, output, error } = await this.store.webhook(delivery);
    if (!error) return Response.json({ ok, output, error });
    // Only the audit log says which check refused it.
    return refuse(error.code === 'inbox-full' ? error : faultOf('bad-signature', { id: '', principal: '' }));
  }

  #admitsUnsigned(): boolean {
    if (performance.now() >= this.#hourEndsAt) {
      this.#hourEndsAt = performance.now() + HOUR_MS;
      this.#unsigned = 0;
    }
    if (++this.#unsigned === MAX_UNSIGNED_AN_HOUR + 1)
      this.warn(
        `over ${MAX_UNSIGNED_AN_HOUR} webhooks without a valid signature in an hour: further ones in this hour get no audit record`,
      );
    return this.#unsigned <= MAX_UNSIGNED_AN_HOUR;
  }

  #tooMany(): Response {
    const response = refuse({
      code: 'too-many',
      message: 'too many webhooks have come without a valid signature, like this one',
      remedy: 'Sign the exact body with HMAC-SHA256 and the bound secret.',
    });
    response.headers.set('Retry-After', String(Math.ceil((this.#hourEndsAt - performance.now()) / 1000)));
    return response;
  }
}
