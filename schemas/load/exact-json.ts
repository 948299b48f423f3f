// JSON in which an integer that a `number` would round is a `bigint`. Everything else is as `JSON` has it.
import { isLosslessNumber, parse, stringify } from 'lossless-json';

/** Whether a text has enough digits in a row to be rounded. It may still hold no such integer. */
export const mayHoldBigInteger = (text: string): boolean => /\d{16}/.test(text);

const numberOf = (digits: string): number | bigint =>
  /^-?\d{16,}$/.test(digits) && String(Number(digits)) !== digits ? BigInt(digits) : Number(digits);

/** The library takes a key `__proto__` for the prototype, so only its integers are used. */
function withIntegersOf(exact: unknown, rounded: unknown): unknown {
  if (typeof exact === 'bigint') return exact;
  if (typeof rounded !== 'object' || rounded === null) return rounded;
  const child = (key: string | number, value: unknown): unknown => withIntegersOf(Object(exact)[key], value);
  return Array.isArray(rounded)
    ? rounded.map((item, index) => child(index, item))
    : Object.fromEntries(Object.entries(rounded).map(([key, value]) => [key, child(key, value)]));
}

/** Throws what `JSON.parse` throws, and a RangeError if a big integer stands in a text that nests thousands deep. */
export function parseExact(text: string): unknown {
  const rounded: unknown = JSON.parse(text);
  if (!mayHoldBigInteger(text)) return rounded;
  const exact = parse(text, null, {
    parseNumber: numberOf,
    onDuplicateKey: ({ newValue }) => newValue,
  });
  return withIntegersOf(exact, rounded);
}

/** The library takes any object with a key `isLosslessNumber` for a number of its own, and calls its `toString`. */
function asData(_key: string, value: unknown): unknown {
  if (!isLosslessNumber(value)) return value;
  const members = Object.entries(value).map(
    ([key, child]) => `${JSON.stringify(key)}:${stringifyExact(child)}`,
  );
  return { isLosslessNumber: true, toString: () => `{${members.join(',')}}` };
}

export function stringifyExact(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch (error) {
    if (!(error instanceof TypeError && error.message.includes('BigInt'))) throw error;
    return stringify(value, asData) as string;
  }
}
