import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { formatPath, type Path } from '../../../schemas/load/explain.js';
import type { Finding } from './driver.js';
import { mismatches } from './pattern.js';

/** A value on one line, shortened in the middle so that both of its ends show. */
export function brief(value: unknown, maxLength = 300): string {
  const text = stringifyExact(value) ?? 'absent';
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength * 0.7)} … ${text.slice(-maxLength * 0.2)} (${text.length} characters)`;
}

/** A finding for each way in which a value misses the pattern that stands at `path` in the fixture. */
export function unmet(pattern: unknown, value: unknown, path: Path): Finding[] {
  return mismatches(pattern, value, path).map((mismatch) => ({
    path: mismatch.path,
    message: `${formatPath(mismatch.path)} does not hold`,
    expected: mismatch.pattern === 'absent' ? 'absent' : brief(mismatch.pattern),
    observed: brief(mismatch.value),
  }));
}
