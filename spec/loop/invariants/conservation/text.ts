// Whether a text that was `given` to a runtime is in what was `seen` later: whole, in a wrapper, or cut with a notice.
import { isRecord } from '../../../../schemas/load/canonical.js';

const ESCAPE = /\\(?:u[0-9a-fA-F]{4}|["\\/bfnrt])/g;
const QUOTE_ESCAPE = /\\(")/g;
/** No wire can carry half a character, so it may be dropped or replaced. */
const HALF_CHARACTER = /\p{Surrogate}/u;
/** This much of a text's start or end shows where it stands in another. */
const ANCHOR_LENGTH = 16;
/** A shorter text that differs was changed, since a cut would save nothing. */
const LEAST_CUT_LENGTH = 256;
/** A notice of a cut is a few sentences. */
const MAX_NOTICE_LENGTH = 2000;
/** A tool's output this long may be put aside altogether, with a notice in its place. */
const SET_ASIDE_LENGTH = 10_000;

const unescaped = (text: string): string => text.replace(ESCAPE, (found) => JSON.parse(`"${found}"`));

/** A wrapper may quote a text, or write it into JSON, and that into JSON again. */
function* readingsOf(seen: string): Iterable<string> {
  yield seen;
  if (!seen.includes('\\')) return;
  const once = unescaped(seen);
  yield once;
  yield unescaped(once);
  yield seen.replace(QUOTE_ESCAPE, '$1');
}

export function holds(seen: string, given: string): boolean {
  if (seen === given) return true;
  const pieces = given.split(HALF_CHARACTER);
  for (const reading of readingsOf(seen)) if (pieces.every((piece) => reading.includes(piece))) return true;
  return false;
}

export const holdsStart = (seen: string, given: string): boolean =>
  holds(seen, given.trim().slice(0, ANCHOR_LENGTH));

/** Where the start of `given` stands in `seen`, and how much of it follows there. */
function headIn(seen: string, given: string): { at: number; length: number } {
  const at = seen.indexOf(given.slice(0, ANCHOR_LENGTH));
  let length = 0;
  while (at >= 0 && length < given.length && seen[at + length] === given[length]) length++;
  return { at: Math.max(at, 0), length };
}

/** A text that was changed, and not cut, still has long runs of the original between its ends. */
const quotes = (added: string, given: string): boolean =>
  (added.match(/.{24}/gs) ?? []).some((run) => given.includes(run));

/** What is left of `seen` without the start and the end of `given`. */
function withoutEnds(seen: string, given: string): string {
  const head = headIn(seen, given);
  const rest = seen.slice(0, head.at) + seen.slice(head.at + head.length);
  const anchor = rest.lastIndexOf(given.slice(-ANCHOR_LENGTH));
  if (anchor < 0) return rest;
  const end = anchor + Math.min(ANCHOR_LENGTH, given.length);
  let length = 0;
  while (length < end && rest[end - length - 1] === given[given.length - length - 1]) length++;
  return rest.slice(0, end - length) + rest.slice(end);
}

/**
 * Whether `seen` is the start or end of `given`, with a notice. Any words will do that are neither in the text nor
 * in `usual`, which is what the runtime puts around texts that it has not cut.
 */
export function isAnnouncedCut(seen: string, given: string, usual = '', maySetAside = false): boolean {
  if (given.length < LEAST_CUT_LENGTH) return false;
  return [...readingsOf(seen)].some((reading) => {
    const added = withoutEnds(reading, given);
    const kept = reading.length - added.length;
    const isCut =
      reading.length < given.length && (kept > 0 || (maySetAside && given.length >= SET_ASIDE_LENGTH));
    const words = added.match(/\p{L}{3,}|…|\.{3}/gu) ?? [];
    const isNew = (word: string): boolean => !given.includes(word) && !usual.includes(word);
    return isCut && added.length <= MAX_NOTICE_LENGTH && words.some(isNew) && !quotes(added, given);
  });
}

export const arrives = (seen: string, given: string): boolean =>
  holds(seen, given) || isAnnouncedCut(seen, given);

/** Whether `seen` has all of `given`. Objects may have gained fields. */
function covers(seen: unknown, given: unknown): boolean {
  if (Array.isArray(given))
    return (
      Array.isArray(seen) && seen.length === given.length && given.every((item, at) => covers(seen[at], item))
    );
  if (isRecord(given))
    return (
      isRecord(seen) &&
      Object.entries(given).every(([key, value]) => Object.hasOwn(seen, key) && covers(seen[key], value))
    );
  return seen === (typeof given === 'bigint' ? Number(given) : given);
}

function parsed(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Its keys and its scalars. Other notations spell booleans, null and numbers with exponents their own way. */
function wordsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(wordsOf);
  if (isRecord(value)) return Object.entries(value).flatMap(([key, child]) => [key, ...wordsOf(child)]);
  return typeof value === 'string' ? value.split('\n') : Number.isSafeInteger(value) ? [String(value)] : [];
}

/** An object may be shown as JSON, at any depth of a wrapper, or in another notation. */
export function holdsObject(seen: unknown, given: object): boolean {
  if (typeof seen !== 'string')
    return covers(seen, given) || Object.values(Object(seen)).some((child) => holdsObject(child, given));
  const value = parsed(seen);
  return value ? holdsObject(value, given) : wordsOf(given).every((word) => holds(seen, word));
}

export function excerpt(text: string, from = 0): string {
  const piece = JSON.stringify(text.slice(from, from + 40));
  return `${from > 0 ? '…' : ''}${piece}${from + 40 < text.length ? '…' : ''}`;
}

/** Says where a text that did not arrive first differs from the likeliest of the texts that did. */
export function differenceFrom(candidates: readonly string[], given: string): string {
  const heads = candidates.map((seen) => ({ seen, ...headIn(seen, given) }));
  const [best] = heads.sort((one, other) => other.length - one.length);
  if (!best || (best.length === 0 && heads.length > 1)) return `${excerpt(given)} is missing`;
  const from = Math.max(0, best.length - 10);
  const place = best.length > 0 ? ` after ${best.length} of ${given.length} characters` : '';
  return `${excerpt(given, from)} became ${excerpt(best.seen, best.at + from)}${place}`;
}
