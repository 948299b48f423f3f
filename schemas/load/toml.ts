import { parse, TomlError } from 'smol-toml';
import { MAX_DEPTH, tooDeep } from './depth.js';
import { InputError } from './diagnostic.js';
import type { Path } from './explain.js';
import { lookalikeIn } from './lookalikes.js';
import type { Source } from './source.js';

const KEY_PART = /"([^"]*)"|'([^']*)'|[\w-]+/g;
const HEADER = /^\s*(\[\[?)([^[\]]+)\]\]?\s*(?:#|$)/;
const ASSIGNMENT = /^((?:"[^"]*"|'[^']*'|[\w.\s-])+)=/;

const keysOf = (dotted: string): string[] =>
  [...dotted.matchAll(KEY_PART)].map(([bare, basic, literal]) => basic ?? literal ?? bare);
const placeOf = (path: Path): string => path.join('\0').toLowerCase();

/** The parser keeps no positions, so headers and keys are found again in text that is known to be valid. */
function indexLines(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  const lastIndex = new Map<string, number>();
  const withoutLongStrings = text.replace(/"""[\s\S]*?"""|'''[\s\S]*?'''/g, (found) =>
    found.replace(/[^\n]/g, ''),
  );
  let table: string[] = [];
  for (const [index, line] of withoutLongStrings.split('\n').entries()) {
    const [, brackets, name] = HEADER.exec(line) ?? [];
    if (name !== undefined) {
      table = [];
      for (const [depth, key] of keysOf(name).entries()) {
        table.push(key);
        const place = placeOf(table);
        const opensItem = brackets === '[[' && depth === keysOf(name).length - 1;
        if (opensItem) lastIndex.set(place, (lastIndex.get(place) ?? -1) + 1);
        if (lastIndex.has(place)) table.push(String(lastIndex.get(place)));
      }
    }
    const path = [...table, ...keysOf(ASSIGNMENT.exec(line)?.[1] ?? '')];
    for (let depth = 1; depth <= path.length; depth++) {
      const place = placeOf(path.slice(0, depth));
      if (!lines.has(place)) lines.set(place, index + 1);
    }
  }
  return lines;
}

/** Dotted keys nest without the parser counting, so the depth is checked again while copying. */
function plain(value: unknown, file: string, depth = 0): unknown {
  if (depth > MAX_DEPTH) throw tooDeep(file);
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return value.map((item) => plain(item, file, depth + 1));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item, file, depth + 1)]));
}

function remedyFor(line: string): string {
  if (/"[A-Za-z]:\\[^\\]/.test(line)) return "Put a Windows path in single quotes, such as 'C:\\Users'.";
  return lookalikeIn(line) ?? 'This file is TOML: write key = "text" or key = true, with each key once.';
}

/** Gives plain JSON: a date becomes the text of that date. */
export function parseToml(text: string, file: string): Source {
  let value: unknown;
  try {
    value = plain(parse(text, { maxDepth: MAX_DEPTH }), file);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.replace(/^Invalid TOML document: |\n[\s\S]*/g, '');
    const remedy = remedyFor(text.split('\n')[error.line - 1] ?? '');
    throw new InputError({ code: 'syntax', file, line: error.line, cause, remedy });
  }
  let lines: Map<string, number> | undefined;
  function lineOf(path: Path): number {
    lines ??= indexLines(text);
    return path.length === 0 ? 1 : (lines.get(placeOf(path)) ?? lineOf(path.slice(0, -1)));
  }
  return { file, value, lineOf };
}
