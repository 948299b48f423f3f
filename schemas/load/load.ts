// Reads and validates every file that a person writes.
import type { ErrorObject } from 'ajv';
import type { Shapes } from '../generated/index.js';
import { MAX_DEPTH } from './depth.js';
import { type Diagnostic, InputError } from './diagnostic.js';
import { explain, type Problem, pathOf } from './explain.js';
import { mendLetterCase, mendYesOrNo } from './mend.js';
import { readText } from './read-text.js';
import { parseYaml, type Source } from './source.js';
import { type ShapeName, schemaErrors } from './validate.js';

export const MAX_PROBLEMS = 100;

export function locate(source: Source, { path, ...problem }: Problem): Diagnostic {
  return { ...problem, file: source.file, line: source.lineOf(path) };
}

/** A check that a schema cannot express. It also runs on a file that breaks the schema, if the keys it reads are valid. */
export interface Lint<Value> {
  /** The top-level keys that it reads. By default, all of them. */
  readonly reads?: readonly string[];
  problems(value: Value): Iterable<Problem>;
}

function errorsOnceMended(shape: ShapeName, { value, file }: Source): readonly ErrorObject[] {
  const isYaml = !/\.(json|toml)$/i.test(file);
  const mend = (error: ErrorObject): boolean =>
    mendLetterCase(value, error) || (isYaml && mendYesOrNo(value, error));
  let errors = schemaErrors(shape, value);
  // The value under a misspelt key is only validated once the key is mended, so this takes several rounds.
  for (let round = 0; round < MAX_DEPTH && errors.filter(mend).length > 0; round++)
    errors = schemaErrors(shape, value);
  return errors;
}

function lintFaulty<Value>(
  value: Value,
  errors: readonly ErrorObject[],
  lints: readonly Lint<Value>[],
): Problem[] {
  const faults = errors.filter(({ keyword }) => keyword !== 'additionalProperties');
  const faulty = new Set(faults.map((error) => pathOf(error)[0] ?? error.params.missingProperty));
  return lints.flatMap(({ reads, problems }) => {
    if (reads ? reads.some((key) => faulty.has(key)) : faulty.size > 0) return [];
    try {
      return [...problems(value)];
    } catch {
      // The lint met a value that breaks the schema, and that error is reported anyway.
      return [];
    }
  });
}

function refusal(source: Source, problems: readonly Problem[]): InputError {
  const all = problems.map((problem) => locate(source, problem));
  const shown = all.sort((one, other) => (one.line ?? 0) - (other.line ?? 0)).slice(0, MAX_PROBLEMS);
  const more = {
    code: 'more',
    file: source.file,
    cause: `only the first ${MAX_PROBLEMS} problems are listed`,
  };
  return new InputError(all.length > shown.length ? [...shown, more] : shown);
}

/** Throws an InputError with the problems, in the order of the file. */
export function validated<Name extends ShapeName>(
  shape: Name,
  source: Source,
  lints: readonly Lint<Shapes[Name]>[] = [],
): Source<Shapes[Name]> {
  const errors = errorsOnceMended(shape, source);
  const shaped = source as Source<Shapes[Name]>;
  const problems =
    errors.length === 0
      ? lints.flatMap((lint) => [...lint.problems(shaped.value)])
      : [...explain(errors), ...lintFaulty(shaped.value, errors, lints)];
  if (errors.length + problems.length > 0) throw refusal(source, problems);
  return shaped;
}

/** Reads a YAML or JSON file and validates it against a schema. */
export function load<Name extends ShapeName>(
  shape: Name,
  file: string,
  maxBytes?: number,
): Source<Shapes[Name]> {
  return validated(shape, parseYaml(readText(file, maxBytes), file));
}
