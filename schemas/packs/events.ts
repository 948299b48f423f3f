// Reads a trigger's events out of a poll's output or a webhook's body.

import type { PackPoll } from '../generated/index.js';
import { pointerKeys } from '../load/json-pointer.js';
import { textOf, withSortedKeys } from './json.js';
import { entryOf } from './pack.js';

/** An event before it is stored. Its key tells whether it was seen before. */
export interface Offer {
  readonly key: string;
  readonly data: unknown;
}

export function pointedAt(root: unknown, pointer = ''): unknown {
  return pointerKeys(pointer).reduce((value, key) => entryOf(Object(value), key), root);
}

/** If the pointer finds nothing, the whole item serves as its key, so that the event is not lost. */
export function offerOf(data: unknown, keyPointer: string | undefined): Offer {
  const key = pointedAt(data, keyPointer) ?? data;
  return { key: textOf(withSortedKeys(key)), data };
}

/** Oldest first. Undefined if the output holds no list. */
export function offersIn(output: unknown, poll: PackPoll): Offer[] | undefined {
  const items =
    poll.output === 'json'
      ? pointedAt(output, poll.paging ? '/items' : poll.items)
      : String(output)
          .split(/\r?\n/)
          .filter((line) => line.trim() !== '');
  if (!Array.isArray(items)) return undefined;
  const offers = items.map((item) => offerOf(item, poll.key));
  return poll.newest_first ? offers.reverse() : offers;
}
