// A file of JSON or of JSON Lines, with the line of each value.
import { isDeeperThan } from '../../../schemas/load/depth.js';
import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';
import type { Path } from '../../../schemas/load/explain.js';
import { readText } from '../../../schemas/load/read-text.js';
import { lineFinder } from '../../../schemas/load/source.js';
import { MAX_BODY_DEPTH, parseOr } from '../../model/kit/inspection.js';

const MAX_LINTED_BYTES = 256 * 1024 * 1024;
/** Finding lines inside one value takes a syntax tree, which is slow and large. */
const MAX_LOCATED_LENGTH = 4 * 1024 * 1024;

export interface Located<Value = unknown> {
  readonly value: Value;
  lineOf(path: Path): number | undefined;
}

export interface JsonFile {
  /** One, unless it is JSON Lines. */
  readonly values: readonly Located[];
  /** The number of a last line that was only half written. */
  readonly incompleteLine?: number;
}

function linesWithin(text: string, file: string): Located['lineOf'] {
  let lineOf = text.length <= MAX_LOCATED_LENGTH ? lineFinder(text, file) : undefined;
  return (path) => {
    try {
      return lineOf?.(path);
    } catch (error) {
      // A body may nest deeper than the files that people write. The path alone then gives the place.
      if (!(error instanceof InputError)) throw error;
      lineOf = undefined;
      return undefined;
    }
  };
}

function parsed(text: string, file: string, line?: number): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    throw new InputError({
      code: 'not-json',
      file,
      line: line ?? (position ? text.slice(0, Number(position)).split('\n').length : undefined),
      cause: `this is not JSON: ${messageOf(error).replace(/\s+/g, ' ')}`,
      remedy: 'Give a request body or a saved conversation, as JSON or JSON Lines.',
    });
  }
  if (!isDeeperThan(value, MAX_BODY_DEPTH)) return value;
  throw new InputError({ code: 'too-deep', file, line, cause: `it nests over ${MAX_BODY_DEPTH} deep` });
}

export function readJsonFile(file: string): JsonFile {
  const text = readText(file, MAX_LINTED_BYTES);
  const all = text.split('\n');
  const lines = all.flatMap((content, index) => (/\S/.test(content) ? { content, line: index + 1 } : []));
  const [first] = lines;
  const last = lines.at(-1);
  if (!first || !last)
    throw new InputError({ code: 'empty', file, cause: 'the file is empty', remedy: 'Check the path.' });
  if (first !== last && parseOr(first.content, undefined) === undefined)
    return { values: [{ value: parsed(text, file), lineOf: linesWithin(text, file) }] };
  const isIncomplete =
    first !== last && last.line === all.length && parseOr(last.content, undefined) === undefined;
  return {
    values: (isIncomplete ? lines.slice(0, -1) : lines).map(({ content, line }) => ({
      value: parsed(content, file, line),
      lineOf: () => line,
    })),
    incompleteLine: isIncomplete ? last.line : undefined,
  };
}
