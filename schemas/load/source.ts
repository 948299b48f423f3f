import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { InputError, messageOf } from '../diagnostic.js';
import type { Path } from '../explain.js';

/** Parsed text that still knows where each value stood. */
export interface Source<Value = unknown> {
  readonly file: string;
  readonly value: Value;
  /** The line of the deepest part of the path that exists. */
  lineOf(path: Path): number;
}

export const MAX_DEPTH = 64;
const MAX_ALIASES = 100;

const SYNTAX_REMEDIES: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  DUPLICATE_KEY: 'Keep one of the two.',
  MULTIPLE_DOCS: 'Put each document in a file of its own.',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that holds ": " in quotes.',
};

export function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => isDeeperThan(child, depth - 1));
}

/** Parses YAML, and so JSON too. */
export function parseYaml(text: string, file: string): Source {
  const lines = new LineCounter();
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, logLevel: 'error' });
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const [error] = document.errors;
  const tooDeep = {
    code: 'too-deep',
    file,
    cause: `values nest over ${MAX_DEPTH} deep`,
    remedy: 'Flatten them.',
  };
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) throw new InputError(tooDeep);
  // Only the first: after a syntax error, the later ones are mostly its echoes.
  if (error) {
    const remedy = SYNTAX_REMEDIES[error.code] ?? 'Check the quotes, brackets and indentation here.';
    throw new InputError({ code: 'syntax', file, line: lineAt(error.pos[0]), cause: error.message, remedy });
  }
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (fault) {
    const remedy = `Define each anchor before its alias, and use at most ${MAX_ALIASES} aliases.`;
    throw new InputError({ code: 'alias', file, cause: messageOf(fault), remedy });
  }
  if (isDeeperThan(value, MAX_DEPTH)) throw new InputError(tooDeep);
  return { file, value, lineOf: (path) => lineAt(offsetOf(document.contents, path, 0)) };
}

function offsetOf(node: unknown, [key, ...rest]: Path, reached: number): number {
  if (key === undefined) return reached;
  if (isSeq(node)) {
    const item = node.items[Number(key)];
    return isNode(item) ? offsetOf(item, rest, item.range?.[0] ?? reached) : reached;
  }
  if (!isMap(node)) return reached;
  const name = String(key).toLowerCase();
  const pair = node.items.find((item) => isScalar(item.key) && String(item.key.value).toLowerCase() === name);
  return isScalar(pair?.key) ? offsetOf(pair.value, rest, pair.key.range?.[0] ?? reached) : reached;
}
