// Compares what a test case expects with what happened.
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { formatPath, type Path } from '../../../schemas/load/explain.js';
import { isNumber, isObject } from '../../../schemas/packs/json.js';

export interface Difference {
  readonly path: Path;
  readonly message: string;
}

const shown = (value: unknown): string => stringifyExact(value)?.slice(0, 300) ?? 'nothing';

/** In an argv, a query or a header everything is text, so 2 matches "2". A very long number may be quoted. */
function isSame(expected: unknown, seen: unknown, [, part, , field]: Path): boolean {
  if (typeof expected === 'object' && !isNumber(expected)) return expected === seen;
  if (part === 'requests' && field === 'method') return String(expected).toUpperCase() === seen;
  const isText = part === 'argv' || (part === 'requests' && (field === 'query' || field === 'headers'));
  const byText = isText ? typeof seen === 'string' : isNumber(seen) && typeof seen !== 'number';
  return byText ? String(expected) === String(seen) : expected === seen;
}

/** An object may have more fields than are expected. A list must match item by item. */
export function differences(expected: unknown, seen: unknown, path: Path): Difference[] {
  if (Array.isArray(expected) && Array.isArray(seen) && expected.length === seen.length)
    return expected.flatMap((item, index) => differences(item, seen[index], [...path, index]));
  if (isObject(expected) && isObject(seen)) {
    const keyOf = (key: string): string => (path.at(-1) === 'headers' ? key.toLowerCase() : key);
    return Object.entries(expected).flatMap(([key, item]) =>
      differences(item, seen[keyOf(key)], [...path, key]),
    );
  }
  if (isSame(expected, seen, path)) return [];
  return [{ path, message: `${formatPath(path)}: expected ${shown(expected)}, but got ${shown(seen)}` }];
}
