// The one way in for every file that a person writes.
import { type Diagnostic, InputError } from '../diagnostic.js';
import { explain, type Problem } from '../explain.js';
import type { Shapes } from '../generated/index.js';
import { type ShapeName, schemaErrors } from '../validate.js';
import { mendLetterCase } from './letter-case.js';
import { readText } from './read-text.js';
import { parseYaml, type Source } from './source.js';

export function locate(source: Source, { path, ...problem }: Problem): Diagnostic {
  return { ...problem, file: source.file, line: source.lineOf(path) };
}

/** Throws an InputError with every problem, in the order of the file. */
export function validated<Name extends ShapeName>(shape: Name, source: Source): Source<Shapes[Name]> {
  let errors = schemaErrors(shape, source.value);
  while (errors.filter((error) => mendLetterCase(source.value, error)).length > 0) {
    errors = schemaErrors(shape, source.value);
  }
  if (errors.length === 0) return source as Source<Shapes[Name]>;
  const diagnostics = explain(errors).map((problem) => locate(source, problem));
  throw new InputError(diagnostics.sort((one, other) => (one.line ?? 0) - (other.line ?? 0)));
}

/** Reads a YAML or JSON file and holds it to a schema. */
export function load<Name extends ShapeName>(
  shape: Name,
  file: string,
  maxBytes?: number,
): Source<Shapes[Name]> {
  return validated(shape, parseYaml(readText(file, maxBytes), file));
}
