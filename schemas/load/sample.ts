// A small value that fits a JSON Schema. It does not try to satisfy `pattern`, `not` or conditions.
import { isRecord } from './canonical.js';
import { pointerKeys } from './json-pointer.js';

type Schema = Record<string, unknown>;

/** A schema may come from a request, so it must not be able to demand unbounded work. */
const MAX_VALUES = 10_000;
const MAX_DEPTH = 100;
const MAX_LENGTH = 1000;

const FORMATS = new Map<unknown, string>([
  ['date-time', '2000-01-01T00:00:00Z'],
  ['date', '2000-01-01'],
  ['time', '00:00:00Z'],
  ['duration', 'P1D'],
  ['email', 'sample@example.com'],
  ['uri', 'https://example.com/'],
  ['ipv4', '192.0.2.1'],
  ['ipv6', '2001:db8::1'],
  ['uuid', '00000000-0000-4000-8000-000000000000'],
]);

const recordOf = (value: unknown): Schema => (isRecord(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const numberOr = (value: unknown, absent: number): number => (typeof value === 'number' ? value : absent);

function numberFor(schema: Schema, isInteger: boolean): number {
  const above = numberOr(schema.exclusiveMinimum, -Infinity);
  const below = numberOr(schema.exclusiveMaximum, Infinity);
  const low = Math.max(numberOr(schema.minimum, -Infinity), above);
  const high = Math.min(numberOr(schema.maximum, Infinity), below);
  const step = numberOr(schema.multipleOf, 1);
  const start = Math.floor(Math.min(Math.max(1, low), high) / step) * step;
  const candidates = [start, start + step, start - step, ...(isInteger ? [] : [(low + high) / 2])];
  return candidates.find((each) => each >= low && each <= high && each > above && each < below) ?? start;
}

function stringFor({ format, minLength, maxLength }: Schema): string {
  const padded = 'sample'.padEnd(Math.min(numberOr(minLength, 0), MAX_LENGTH), 'x');
  return FORMATS.get(format) ?? padded.slice(0, numberOr(maxLength, Infinity));
}

const merged = (one: Schema, other: Schema): Schema => ({
  ...one,
  ...other,
  properties: { ...recordOf(one.properties), ...recordOf(other.properties) },
  required: [...new Set([...listOf(one.required), ...listOf(other.required)])],
});

/** Undefined if the schema requires endless nesting, or more values than the limits allow. */
export function sampleOf(root: unknown): unknown {
  let left = MAX_VALUES;

  const resolve = (pointer: string): Schema =>
    pointerKeys(pointer).reduce((at, key) => recordOf(at[key]), recordOf(root));

  /** `open` holds the references that are being expanded, so that recursion takes another branch. */
  function sample(given: unknown, open: readonly string[], depth: number): unknown {
    if (left-- <= 0 || depth > MAX_DEPTH) return undefined;
    const inner = (schema: unknown, refs = open): unknown => sample(schema, refs, depth + 1);
    const { $ref, ...local } = recordOf(given);
    if (typeof $ref === 'string')
      return open.includes($ref) ? undefined : inner(merged(resolve($ref), local), [...open, $ref]);
    const { allOf, ...rest } = local;
    const [part, ...parts] = listOf(allOf);
    if (part)
      return inner({ ...merged(rest, recordOf(part)), allOf: [...listOf(recordOf(part).allOf), ...parts] });
    const { anyOf, oneOf, ...schema } = rest;
    if ('const' in schema) return schema.const;
    if (Array.isArray(schema.enum)) return schema.enum[0];
    if (!anyOf && !oneOf) return ofType(schema, inner);
    for (const branch of listOf(anyOf ?? oneOf)) {
      const value = inner(merged(schema, recordOf(branch)));
      if (value !== undefined) return value;
    }
    return undefined;
  }

  return sample(root, [], 0);
}

function ofType(schema: Schema, sample: (schema: unknown) => unknown): unknown {
  const required = listOf(schema.required).map(String);
  const [type = required.length > 0 ? 'object' : 'string'] = [schema.type].flat();
  // Gemini writes its types in capitals.
  const kind = String(type).toLowerCase();
  if (kind === 'integer' || kind === 'number') return numberFor(schema, kind === 'integer');
  if (kind === 'array') {
    const tuple = listOf(schema.prefixItems ?? schema.items);
    const wanted = Math.max(numberOr(schema.minItems, 0), tuple.length, schema.items ? 1 : 0);
    const length = Math.min(wanted, numberOr(schema.maxItems, MAX_LENGTH), MAX_LENGTH);
    const items = Array.from({ length }, (_, at) => sample(tuple[at] ?? schema.items));
    return items.filter((item) => item !== undefined);
  }
  if (kind === 'object') {
    const fields = required.map((name) => [name, sample(recordOf(schema.properties)[name])]);
    return fields.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(fields);
  }
  if (kind === 'null') return null;
  return kind === 'boolean' ? true : stringFor(schema);
}
