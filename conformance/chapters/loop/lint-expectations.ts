// Slips in what a fixture expects. Left alone, they would be blamed on the runtime, or would pass every one.

import type { Outcome, RequestPattern } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { Path, Problem } from '../../../schemas/load/explain.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { OPERATORS } from '../kit/pattern.js';

const RESULT_KEYS = ['tool', 'text', 'failed', 'flagged', ...OPERATORS.keys()];
const LISTS = ['ran', 'calls', 'asked', 'approvals', 'hooks', 'order', 'events', 'changed'] as const;

const problem = (path: Path, cause: string, remedy?: string): Problem => ({
  path,
  code: 'bad-fixture',
  cause,
  remedy,
});
const entriesOf = (pattern: unknown): [number, unknown][] =>
  Array.isArray(pattern) ? [...pattern.entries()] : [];

export function resultProblems(expect: RequestPattern | undefined, path: Path): Problem[] {
  return entriesOf(expect?.results).flatMap(([index, result]) =>
    Object.keys(isRecord(result) ? result : {})
      .filter((key) => !RESULT_KEYS.includes(key))
      .map((key) =>
        problem([...path, 'results', index, key], `a result has no "${key}"`, suggest(key, RESULT_KEYS)),
      ),
  );
}

export function outcomeProblems(
  outcome: Outcome,
  known: { tools: readonly string[]; cited: readonly string[] },
  path: Path,
): Problem[] {
  const { charge = {}, one_of = [] } = outcome;
  const scalars = LISTS.filter((key) => key in outcome && typeof outcome[key] !== 'object').map((key) =>
    problem([...path, key], `"${key}" is a list`, `Write [${outcome[key]}].`),
  );
  const strangers = (['ran', 'asked'] as const).flatMap((key) =>
    entriesOf(outcome[key]).flatMap(([index, name]) =>
      typeof name === 'string' && !known.tools.includes(name)
        ? problem([...path, key, index], `no tool "${name}" is given`, suggest(name, known.tools))
        : [],
    ),
  );
  const uncited = Object.entries(charge).flatMap(([key, id]) =>
    known.cited.includes(id)
      ? []
      : problem(
          [...path, 'charge', key],
          `"${id}" is not among this fixture's requirements`,
          suggest(id, known.cited),
        ),
  );
  const nested = one_of.flatMap((option, index) =>
    outcomeProblems(option, known, [...path, 'one_of', index]),
  );
  return [...scalars, ...strangers, ...uncited, ...nested];
}
