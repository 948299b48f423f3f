// Text that a model or a task wrote, made fit to store and to show to another model.
import { stripVTControlCharacters } from 'node:util';
import { isRecord } from '../../../schemas/load/canonical.js';

const MAX_TEXT = 2000;
const MAX_DEPTH = 12;
const CREDENTIAL = /secret|passw|authorization|cookie|credential|(api|access|private)[-_]?key|token$/i;

export function clean(text: string, maxLength = MAX_TEXT): string {
  const plain = stripVTControlCharacters(text.slice(0, 4 * maxLength))
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .replace(/([=#*~`_-])\1{3,}/g, '$1 $1 $1')
    .replace(/<(\/?(?:system|harness))/gi, '< $1')
    .replace(/\b(HARNESS|SYSTEM) (?=[A-Z]{4})/g, '$1-');
  return [...plain.trim()].slice(0, maxLength).join('');
}

export const oneLine = (text: string): string => clean(text).replace(/\s+/g, ' ');

/** JSON data with each text cleaned and cut, and without the values of credential-like keys. */
export function redacted<Value>(value: Value, depth = 0): Value {
  if (typeof value === 'string') return clean(value) as Value;
  if (depth > MAX_DEPTH) return '[too deep]' as Value;
  if (Array.isArray(value)) return value.map((item) => redacted(item, depth + 1)) as Value;
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    CREDENTIAL.test(key) ? '[redacted]' : redacted(item, depth + 1),
  ]);
  return Object.fromEntries(entries);
}
