// Reads and writes JSON as `JSON` does, except that an integer which a `number` would round is a `bigint`.
import { isLosslessNumber, parse, stringify } from 'lossless-json';

/** Whether a text has enough digits in a row to be rounded. It may still hold no such integer. */
export const mayHoldBigInteger = (text: string): boolean => /\d{16}/.test(text);

const numberOf = (digits: string): number | bigint =>
  /^-?\d{16,}$/.test(digits) && String(Number(digits)) !== digits ? BigInt(digits) : Number(digits);

/** A number with a fraction or an exponent that a `number` would change. Like a `bigint`, it fails `JSON.stringify`. */
export class ExactDecimal {
  constructor(readonly digits: string) {}

  toString(): string {
    return this.digits;
  }

  toJSON(): never {
    throw new TypeError('Like a BigInt, an ExactDecimal cannot be serialized by JSON.stringify');
  }
}

const significantDigits = (text: string): string =>
  text
    .replace(/e.*|\D/gi, '')
    .replace(/^0+/, '')
    .replace(/(?<!0)0+$/, '');

/** 0.10000000000000001 is a `number` that was printed with more digits than it needs, and so stays one. */
function numberOrDecimalOf(text: string): number | bigint | ExactDecimal {
  if (!/[.e]/i.test(text)) return numberOf(text);
  const digits = significantDigits(text);
  const value = Number(text);
  const fits =
    digits === significantDigits(String(value)) ||
    (digits.length <= 100 && digits === significantDigits(value.toPrecision(digits.length || 1)));
  return fits ? value : new ExactDecimal(text);
}

/** lossless-json mistakes a key `__proto__` for the prototype, so only its numbers are copied into `JSON.parse`'s result. */
function withNumbersOf(exact: unknown, rounded: unknown): unknown {
  if (typeof exact === 'bigint' || exact instanceof ExactDecimal) return exact;
  if (typeof rounded !== 'object' || rounded === null) return rounded;
  const child = (key: string | number, value: unknown): unknown => withNumbersOf(Object(exact)[key], value);
  return Array.isArray(rounded)
    ? rounded.map((item, index) => child(index, item))
    : Object.fromEntries(Object.entries(rounded).map(([key, value]) => [key, child(key, value)]));
}

/** Throws what `JSON.parse` throws, and a RangeError if a big integer stands in a text that nests thousands deep. */
export function parseExact(text: string, { decimals = false } = {}): unknown {
  const rounded: unknown = JSON.parse(text);
  if (!(decimals ? /[\d.]{16}|\de[+-]?\d{3}/i.test(text) : mayHoldBigInteger(text))) return rounded;
  const exact = parse(text, null, {
    parseNumber: decimals ? numberOrDecimalOf : numberOf,
    onDuplicateKey: ({ newValue }) => newValue,
  });
  return withNumbersOf(exact, rounded);
}

/** lossless-json mistakes any object with a key `isLosslessNumber` for a number. This has it written as an object. */
function asData(_key: string, value: unknown): unknown {
  if (!isLosslessNumber(value)) return value;
  const members = Object.entries(value).map(
    ([key, child]) => `${JSON.stringify(key)}:${stringifyExact(child)}`,
  );
  return { isLosslessNumber: true, toString: () => `{${members.join(',')}}` };
}

const DECIMALS = { test: (value: unknown) => value instanceof ExactDecimal, stringify: String };

export function stringifyExact(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, null, indent);
  } catch (error) {
    if (!(error instanceof TypeError && error.message.includes('BigInt'))) throw error;
    return stringify(value, asData, indent, [DECIMALS]) as string;
  }
}
