// The one way that a fixture says what it expects of an observed value.
import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { Path } from '../../../schemas/load/explain.js';

/** Stands for what cannot be seen here, such as an error flag on a wire that has none. Any pattern accepts it. */
export const UNOBSERVABLE = Symbol('unobservable');

export interface Mismatch {
  readonly path: Path;
  readonly pattern: unknown;
  readonly value: unknown;
}

const listOf = (operand: unknown): unknown[] => (Array.isArray(operand) ? operand : [operand]);
export const matches = (pattern: unknown, value: unknown): boolean => mismatches(pattern, value).length === 0;

function textIn(value: unknown): string | undefined {
  const text = isRecord(value) ? value.text : value;
  return typeof text === 'string' ? text : undefined;
}

function hasInOrder(patterns: readonly unknown[], values: readonly unknown[]): boolean {
  let found = 0;
  for (const value of values) if (found < patterns.length && matches(patterns[found], value)) found++;
  return found === patterns.length;
}

/** Whether patterns and values pair off one to one, found as a bipartite matching by augmenting paths. */
function pairOff(patterns: readonly unknown[], values: readonly unknown[]): boolean {
  const owners = new Map<number, number>();
  const place = (pattern: number, tried: Set<number>): boolean =>
    values.some((value, index) => {
      if (tried.has(index) || !matches(patterns[pattern], value)) return false;
      const owner = owners.get(index);
      if (owner !== undefined && !place(owner, tried.add(index))) return false;
      owners.set(index, pattern);
      return true;
    });
  return patterns.length === values.length && patterns.every((_, pattern) => place(pattern, new Set()));
}

function lengthOf(value: unknown): number | undefined {
  const text = textIn(value);
  if (text !== undefined) return Buffer.byteLength(text);
  return Array.isArray(value) ? value.length : undefined;
}

export const OPERATORS: ReadonlyMap<string, (operand: unknown, value: unknown) => boolean> = new Map(
  Object.entries<(operand: unknown, value: unknown) => boolean>({
    contains: (parts, value) => listOf(parts).every((part) => textIn(value)?.includes(String(part)) === true),
    lacks: (parts, value) => listOf(parts).every((part) => textIn(value)?.includes(String(part)) === false),
    besides: (parts, value) =>
      /\S/.test(
        listOf(parts).reduce<string>((rest, part) => rest.replaceAll(String(part), ''), textIn(value) ?? ''),
      ),
    at_least: (bound, value) => typeof value === 'number' && value >= Number(bound),
    at_most: (bound, value) => typeof value === 'number' && value <= Number(bound),
    length: (pattern, value) => matches(pattern, lengthOf(value)),
    is: (exact, value) => isDeepStrictEqual(exact, value),
    not: (pattern, value) => !matches(pattern, value),
    any_of: (patterns, value) => listOf(patterns).some((pattern) => matches(pattern, value)),
    includes: (patterns, value) => Array.isArray(value) && hasInOrder(listOf(patterns), value),
    in_any_order: (patterns, value) => Array.isArray(value) && pairOff(listOf(patterns), value),
    every: (pattern, value) => Array.isArray(value) && value.every((item) => matches(pattern, item)),
  }),
);

export function mismatches(pattern: unknown, value: unknown, path: Path = []): Mismatch[] {
  const whole = [{ path, pattern, value }];
  if (value === UNOBSERVABLE) return [];
  if (pattern === 'absent') return value === undefined ? [] : whole;
  if (Array.isArray(pattern)) {
    if (!Array.isArray(value) || value.length !== pattern.length) return whole;
    return pattern.flatMap((item, index) => mismatches(item, value[index], [...path, index]));
  }
  if (!isRecord(pattern)) return pattern === value ? [] : whole;
  const entries = Object.entries(pattern);
  const namesFields = entries.length === 0 || entries.some(([key]) => !OPERATORS.has(key));
  if (namesFields && !isRecord(value)) return whole;
  return entries.flatMap(([key, operand]) => {
    const operator = OPERATORS.get(key);
    if (!operator) return mismatches(operand, isRecord(value) ? value[key] : undefined, [...path, key]);
    return operator(operand, value) ? [] : [{ path, pattern: { [key]: operand }, value }];
  });
}
