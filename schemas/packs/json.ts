// The JSON of inputs, outputs and events, in which no number is rounded.
import { isRecord } from '../load/canonical.js';
import { ExactDecimal, parseExact, stringifyExact } from '../load/exact-json.js';

export const parseJson = (text: string): unknown => parseExact(text, { decimals: true });

/** Undefined if the text is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

export const isNumber = (value: unknown): boolean =>
  typeof value === 'number' || typeof value === 'bigint' || value instanceof ExactDecimal;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && !isNumber(value);

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : stringifyExact(value));

export function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, withSortedKeys(value[key])]),
  );
}
