// Call ids and names that a wire accepts, so that a conversation can move between wires.
import { digestOf } from '../../schemas/load/canonical.js';

/** Some servers read meaning into their own ids, such as `functions.read:0`, so punctuation is kept. */
const USABLE_ID = /^[!-~]{1,64}$/;
const LEGAL_NAME = /^[\w-]{1,64}$/;

const legalised = (text: string, length: number): string => text.replace(/[^\w-]/g, '_').slice(0, length);

/** LOOP-12, FOLLOW-4, WIRE-3: the model's own id, unless it is empty, overlong or taken. A new id has at most 40 characters. */
export function callIdFor(given: string, taken: ReadonlySet<string>): string {
  const stem = legalised(given, 30) || 'call';
  let id = given;
  for (let number = taken.size + 1; !USABLE_ID.test(id) || taken.has(id); number++) id = `${stem}_${number}`;
  return id;
}

/** WIRE-6: a name that had to change ends in a digest, so that two which differed still do. */
export function legalToolName(name: string): string {
  return LEGAL_NAME.test(name) ? name : `${legalised(name, 55)}_${digestOf(name).slice(0, 8)}`;
}

/** For a server that takes no punctuation in an id, or only so many letters and digits. It is the same each time. */
export function plainCallId(id: string, length?: number): string {
  if (length !== undefined)
    return id.length === length && /^[a-z\d]*$/i.test(id) ? id : digestOf(id).slice(0, length);
  return /^[\w-]+$/.test(id) ? id : `${legalised(id, 31)}_${digestOf(id).slice(0, 8)}`;
}
