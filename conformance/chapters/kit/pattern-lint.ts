import { distance } from 'fastest-levenshtein';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { Path, Problem } from '../../../schemas/load/explain.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { OPERATORS } from './pattern.js';

/** Under `not`, a mistyped operator would match nothing and so always pass. */
export function patternProblems(pattern: unknown, path: Path): Problem[] {
  if (Array.isArray(pattern))
    return pattern.flatMap((item, index) => patternProblems(item, [...path, index]));
  if (!isRecord(pattern)) return [];
  return Object.entries(pattern).flatMap(([key, operand]): Problem[] => {
    const here = [...path, key];
    const problem = (cause: string, remedy: string): Problem[] => [
      { path: here, code: 'bad-pattern', cause, remedy },
    ];
    if (key === 'is') return [];
    if (key === 'at_least' || key === 'at_most') {
      return typeof operand === 'number'
        ? []
        : problem(`"${key}" needs a number`, 'Give one, without quotes.');
    }
    if (key === 'contains' || key === 'lacks' || key === 'besides') {
      const isText = [operand].flat().every((part) => typeof part !== 'object' && part !== '');
      return isText
        ? []
        : problem(`"${key}" needs text, or a list of texts`, 'Put text that holds ": " in quotes.');
    }
    const isNear = (name: string): boolean => distance(name, key.toLowerCase()) <= (name.length > 5 ? 1 : 0);
    const meant = OPERATORS.has(key) ? undefined : [...OPERATORS.keys()].find(isNear);
    return meant
      ? problem(`"${key}" is not an operator`, `Did you mean "${meant}"?`)
      : patternProblems(operand, here);
  });
}

/** For the `then` of a step, in a fixture made of steps. `observed` lists the keys that it may have. */
export function thenProblems(then: unknown, observed: readonly string[], stepPath: Path): Problem[] {
  const path = [...stepPath, 'then'];
  const unknown = Object.keys(isRecord(then) ? then : {}).filter(
    (key) => !observed.includes(key) && !OPERATORS.has(key),
  );
  return [
    ...unknown.map((key) => ({
      path: [...path, key],
      code: 'unknown-key',
      cause: `a step's "then" has no key "${key}"`,
      remedy: suggest(key, observed),
    })),
    ...patternProblems(then, path),
  ];
}
