import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { PackEvent, PackInbox } from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { stringifyExact } from '../../../schemas/load/exact-json.js';

const MAX_REMEMBERED_KEYS = 10_000;
const MAX_INBOX_BYTES = 8 * 1024 * 1024;

const sizeOf = (value: unknown): number => Buffer.byteLength(stringifyExact(value));
const fingerprintOf = (key: string): string => digestOf(key).slice(0, 32);

/** One trigger's changes to an inbox. They are saved in one step, so the events and the cursor always agree. */
export class InboxDraft {
  cursor: string | undefined;
  failures: number;
  lastFailure: string | undefined;
  stored = 0;
  readonly #progress: PackInbox['triggers'][number] | undefined;
  readonly #seen: Set<string>;
  readonly #events: PackEvent[];
  #bytes: number;
  #offered = 0;

  constructor(
    private readonly before: PackInbox,
    private readonly trigger: string,
  ) {
    const progress = before.triggers.find(({ name }) => name === trigger);
    this.#progress = progress;
    this.cursor = progress?.cursor;
    this.failures = progress?.failures ?? 0;
    this.lastFailure = progress?.last_failure;
    this.#seen = new Set(progress?.seen);
    this.#events = [...before.events];
    this.#bytes = sizeOf(before.events);
  }

  /** A key that the source still lists becomes the newest, so that it is the last to be forgotten. */
  hasSeen(key: string): boolean {
    this.#offered++;
    const fingerprint = fingerprintOf(key);
    return this.#seen.delete(fingerprint) && Boolean(this.#seen.add(fingerprint));
  }

  room(limit: number): number {
    return this.#bytes >= MAX_INBOX_BYTES ? 0 : limit - this.#events.length;
  }

  add(key: string, event: Pick<PackEvent, 'pack' | 'land' | 'data'>): void {
    const id = randomUUID().slice(-12);
    this.#events.push({ id, trigger: this.trigger, at: new Date().toISOString(), ...event });
    this.#seen.add(fingerprintOf(key));
    this.#bytes += sizeOf(event);
    this.stored++;
  }

  /** Undefined if nothing has changed, as after most polls. */
  get changed(): PackInbox | undefined {
    const { trigger: name, cursor, failures, lastFailure: last_failure } = this;
    const seen = [...this.#seen].slice(-(MAX_REMEMBERED_KEYS + this.#offered));
    const old = this.#progress;
    if (
      this.stored === 0 &&
      isDeepStrictEqual(
        [seen, cursor, failures, last_failure],
        [old?.seen, old?.cursor, old?.failures, old?.last_failure],
      )
    )
      return undefined;
    const others = this.before.triggers.filter((progress) => progress !== old);
    return {
      version: 1,
      events: this.#events,
      triggers: [...others, { name, seen, cursor, failures, last_failure }],
    };
  }
}
