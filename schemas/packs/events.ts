// Reads events out of what a source gave.

import type { PackPoll } from '../generated/index.js';
import { textOf, withSortedKeys } from './json.js';
import { entryOf } from './pack.js';

export interface Offer {
  readonly key: string;
  readonly data: unknown;
}

export const stepsOf = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));

export function pointedAt(root: unknown, pointer = ''): unknown {
  return stepsOf(pointer).reduce((value, step) => entryOf(Object(value), step), root);
}

/** An item with nothing where its key should be is known by the whole of itself, and so is not lost. */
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
