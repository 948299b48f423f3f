import type { Text } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { conforms } from '../../../schemas/load/validate.js';

export const MAX_BUILT_LENGTH = 8_000_000;

export function textOf(text: Text): string {
  return typeof text === 'string'
    ? text
    : `${text.start ?? ''}${text.repeat.repeat(text.times)}${text.end ?? ''}`;
}

/** The value with each `{repeat, times}` inside it built. */
export function withTexts(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withTexts);
  if (!isRecord(value)) return value;
  if ('repeat' in value && conforms('Text', value)) return textOf(value);
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, withTexts(child)]));
}

/** A copy of the value in which each text is changed. Keys stay as they are. */
export function mapTexts<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change)) as Value;
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapTexts(item, change)]),
  ) as Value;
}

/** How long all the texts that a value builds would be, without building them. */
export function builtLength(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  if ('repeat' in value && conforms('Text', value)) return value.repeat.length * value.times;
  return Object.values(value).reduce((sum: number, child) => sum + builtLength(child), 0);
}
