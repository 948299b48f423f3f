// Mistakes in what a fixture expects. Left alone, they would fail every runtime, or pass every one.
import type { Outcome, RequestPattern } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { type ReportProblem, under } from '../kit/lint.js';
import { OPERATORS } from '../kit/pattern.js';

const RESULT_KEYS = ['tool', 'text', 'failed', 'flagged', ...OPERATORS.keys()];
const LISTS = ['ran', 'calls', 'asked', 'approvals', 'hooks', 'order', 'events', 'changed'] as const;

const entriesOf = (pattern: unknown): [number, unknown][] =>
  Array.isArray(pattern) ? [...pattern.entries()] : [];

export function lintResults(expect: RequestPattern | undefined, report: ReportProblem): void {
  for (const [index, result] of entriesOf(expect?.results)) {
    for (const key of Object.keys(isRecord(result) ? result : {}))
      if (!RESULT_KEYS.includes(key))
        report(['results', index, key], `a result has no "${key}"`, suggest(key, RESULT_KEYS));
  }
}

export function lintOutcome(
  outcome: Outcome,
  known: { tools: readonly string[]; cited: readonly string[] },
  report: ReportProblem,
): void {
  const { charge = {}, one_of = [] } = outcome;
  for (const key of LISTS)
    if (key in outcome && typeof outcome[key] !== 'object')
      report([key], `"${key}" is a list`, `Write [${outcome[key]}].`);
  for (const key of ['ran', 'asked'] as const) {
    for (const [index, name] of entriesOf(outcome[key]))
      if (typeof name === 'string' && !known.tools.includes(name))
        report([key, index], `no tool "${name}" is given`, suggest(name, known.tools));
  }
  for (const [key, id] of Object.entries(charge))
    if (!known.cited.includes(id))
      report(['charge', key], `"${id}" is not among this fixture's requirements`, suggest(id, known.cited));
  for (const [index, option] of one_of.entries())
    lintOutcome(option, known, under(['one_of', index], report));
}
