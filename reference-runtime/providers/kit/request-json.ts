// Each request carries the whole history. Its older turns are written as JSON once, and not on every turn.
import type { Item } from '../../../schemas/generated/index.js';
import { turns } from '../../../spec/history/turns.js';
import type { Dialect } from './dialect.js';
import type { WireRequest } from './wire.js';

/** The last may yet grow, and the two before it may carry cache markers. */
const UNSETTLED_TURNS = 3;

/** `JSON.stringify` escapes a surrogate only when it is unpaired, and providers refuse those. */
function wellFormedJson(value: object): string {
  const json = JSON.stringify(value);
  if (!json.includes('\\ud')) return json;
  return json.replace(/\\\\|\\ud[89a-f][0-9a-f]{2}/g, (found) => (found === '\\\\' ? found : '\ufffd'));
}

/** The members of an array or object, without its brackets. */
const membersOf = (value: object): string => wellFormedJson(value).slice(1, -1);

const joined = (one: string, other: string): string => (one && other ? `${one},${other}` : one + other);

/** One for each run: between runs, a caller is free to change an item in place. */
export function requestWriter(dialect: Dialect): (request: WireRequest) => string {
  let lastSent: readonly Item[] = [];
  let settled = { items: 0, json: '' };

  function historyJson(items: readonly Item[]): string {
    if (lastSent.some((item, index) => item !== items[index])) settled = { items: 0, json: '' };
    lastSent = [...items];
    const older = turns(items.slice(settled.items), dialect.name);
    const newest = older.splice(-UNSETTLED_TURNS);
    const json = joined(settled.json, membersOf(dialect.history(older, false)));
    settled = { items: settled.items + (newest[0]?.start ?? 0), json };
    return joined(json, membersOf(dialect.history(newest, true)));
  }

  return (request) => {
    const { historyField } = dialect;
    const { [historyField]: opening = [], ...rest } = dialect.body(request);
    const history = joined(membersOf(opening), historyJson(request.items));
    return `{${membersOf(rest)},"${historyField}":[${history}]}`;
  };
}
