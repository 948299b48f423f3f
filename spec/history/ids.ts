// Call ids and tool names that every wire accepts, so that a conversation can move between wires.
import { digestOf } from '../../schemas/load/canonical.js';

const LEGAL_ID = /^[\w-]{1,40}$/;
const LEGAL_NAME = /^[\w-]{1,64}$/;

const legalised = (text: string, length: number): string => text.replace(/[^\w-]/g, '_').slice(0, length);

/** LOOP-12, FOLLOW-4, WIRE-3: the model's own id, unless it is illegal on some wire or is taken. */
export function callIdFor(given: string, taken: ReadonlySet<string>): string {
  const stem = legalised(given, 30) || 'call';
  let id = given;
  for (let number = taken.size + 1; !LEGAL_ID.test(id) || taken.has(id); number++) id = `${stem}_${number}`;
  return id;
}

/** WIRE-6: a name that had to change ends in a digest, so that two which differed still do. */
export function legalToolName(name: string): string {
  return LEGAL_NAME.test(name) ? name : `${legalised(name, 55)}_${digestOf(name).slice(0, 8)}`;
}
