import { isDeeperThan, MAX_DEPTH, tooDeep } from './depth.js';
import type { Path } from './explain.js';
import { YamlText } from './yaml-text.js';

/** Parsed text that still knows where each value stood. */
export interface Source<Value = unknown> {
  readonly file: string;
  readonly value: Value;
  /** The line of the deepest part of the path that exists. */
  lineOf(path: Path): number;
}

const colonsIn = (text: string): number => text.split(':').length - 1;

/** Parses strict JSON, which is many times faster than parsing it as YAML. Undefined for any other text. */
function strictJson(text: string, file: string): unknown {
  if (!/^\s*[{[]/.test(text)) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (isDeeperThan(value, MAX_DEPTH)) throw tooDeep(file);
  // JSON.parse silently drops a repeated key, which shows as a missing colon unless an escaped colon hides it.
  // Such a text goes to the YAML parser, which reports the key.
  const keptEveryKey = !/\\u003a/i.test(text) && colonsIn(JSON.stringify(value)) === colonsIn(text);
  return keptEveryKey ? value : undefined;
}

/** A syntax tree is large, so none is made until a line is asked for. */
export function lineFinder(text: string, file: string): Source['lineOf'] {
  let parsed: YamlText | undefined;
  return (path) => {
    parsed ??= new YamlText(text, file);
    return parsed.lineOf(path);
  };
}

/** Parses YAML, and so JSON too. */
export function parseYaml(text: string, file: string): Source {
  const value = strictJson(text, file) ?? new YamlText(text, file).value();
  return { file, value, lineOf: lineFinder(text, file) };
}
