// Parses YAML with limits on depth and aliases. It checks repeated keys and aliases itself, because the `yaml`
// library's own checks take quadratic time or worse.
import { createRequire } from 'node:module';
import type * as Yaml from 'yaml';
import { isDeeperThan, MAX_DEPTH, tooDeep } from './depth.js';
import { InputError, messageOf } from './diagnostic.js';
import type { Path } from './explain.js';
import { lookalikeIn } from './lookalikes.js';

/** How much text the aliases of one file may stand for. */
export const MAX_ALIASED_LENGTH = 4 * 1024 * 1024;

const QUOTE_IT = 'Put this text in quotes.';
const REMEDIES: Partial<Record<Yaml.ErrorCode, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that holds ": " in quotes.',
  BAD_DQ_ESCAPE: 'Between double quotes, write each backslash twice.',
  BAD_SCALAR_START: QUOTE_IT,
  TAG_RESOLVE_FAILED: QUOTE_IT,
};
const OPTIONS = { logLevel: 'error', uniqueKeys: false, merge: true } as const;

let yaml: typeof Yaml;

/** For a file with very many syntax errors, capturing their stack traces would take most of the time. */
function withoutStackTraces<Result>(work: () => Result): Result {
  const { stackTraceLimit } = Error;
  Reflect.set(Error, 'stackTraceLimit', 0);
  try {
    return work();
  } finally {
    Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
  }
}

const isBlank = ({ contents, errors }: Yaml.Document.Parsed): boolean =>
  errors.length === 0 && (contents === null || (yaml.isScalar(contents) && contents.value === null));

export class YamlText {
  readonly #text: string;
  readonly #file: string;
  readonly #lines: Yaml.LineCounter;
  readonly #document: Yaml.Document.Parsed | undefined;
  readonly #anchors = new Map<string, { readonly node: Yaml.Node; readonly length: number }>();
  readonly #keys = new Map<Yaml.YAMLMap, ReadonlyMap<string, Yaml.Pair>>();
  #aliasedLength = 0;
  #numberOf?: (text: string) => unknown;

  constructor(text: string, file: string) {
    yaml ??= createRequire(import.meta.url)('yaml');
    this.#text = text;
    this.#file = file;
    this.#lines = new yaml.LineCounter();
    const documents = new yaml.Composer(OPTIONS).compose(this.#tokens(), true, text.length);
    const found: Yaml.Document.Parsed[] = [];
    withoutStackTraces(() => {
      for (const document of documents) if (!isBlank(document) && found.push(document) > 1) break;
    });
    const [first, second] = found;
    this.#document = first;
    // Only the first error is reported, because the later ones mostly follow from it.
    const error = first?.errors[0] ?? first?.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
    if (error?.code === 'RESOURCE_EXHAUSTION') throw tooDeep(file);
    if (error) {
      const remedy = REMEDIES[error.code] ?? 'Check the quotes, commas, brackets and indentation here.';
      throw this.#refusal('syntax', error.pos[0], error.message, this.#lookalikeAt(error.pos) ?? remedy);
    }
    if (second) {
      const remedy = 'Put each document in a file of its own.';
      throw this.#refusal('syntax', second.range[0], 'the file holds multiple documents', remedy);
    }
  }

  /** `numberOf` reads each number from its text, where a `number` may round it. */
  value(numberOf?: (text: string) => unknown): unknown {
    this.#numberOf = numberOf;
    this.#resolved(this.#document?.contents);
    let value: unknown;
    try {
      value = this.#document?.toJS() ?? null;
    } catch (error) {
      // `toJS` throws only if aliases nest deeper than the stack, or if a merge key is not given a mapping.
      if (error instanceof RangeError) throw tooDeep(this.#file);
      const remedy = 'After "<<:", give the alias of a mapping.';
      throw new InputError({ code: 'alias', file: this.#file, cause: messageOf(error), remedy });
    }
    if (isDeeperThan(value, MAX_DEPTH)) throw tooDeep(this.#file);
    return value;
  }

  lineOf(path: Path): number {
    let node: unknown = this.#document?.contents;
    let offset = yaml.isScalar(node) ? (node.range?.[0] ?? 0) : 0;
    for (const key of path) {
      const pair = yaml.isMap(node) ? this.#pairOf(node, String(key)) : undefined;
      const start = yaml.isSeq(node) ? node.items[Number(key)] : pair?.key;
      if (!yaml.isNode(start)) break;
      offset = start.range?.[0] ?? offset;
      node = pair ? pair.value : start;
    }
    return this.#lines.linePos(offset).line;
  }

  *#tokens(): Generator<Yaml.CST.Token> {
    const parser = new yaml.Parser(this.#lines.addNewLine);
    this.#lines.addNewLine(0);
    for (const lexeme of new yaml.Lexer().lex(this.#text)) {
      for (const token of parser.next(lexeme)) {
        yield token;
        if (token.type === 'error') return;
      }
      // A document and a scalar are on the stack too. The exact depth is checked on the value.
      if (parser.stack.length > 2 * MAX_DEPTH) throw tooDeep(this.#file);
    }
    yield* parser.end();
  }

  /** Puts each alias's node in its place, and refuses what would be misread. */
  #resolved(node: unknown): unknown {
    if (yaml.isAlias(node)) return this.#anchoredBy(node);
    if (yaml.isPair(node)) {
      node.key = this.#resolved(node.key);
      node.value = this.#resolved(node.value);
    }
    if (!yaml.isNode(node)) return node;
    const aliasedBefore = this.#aliasedLength;
    if (yaml.isScalar(node)) this.#checkScalar(node);
    if (yaml.isScalar(node) && typeof node.value === 'number')
      node.value = this.#numberOf?.(node.source ?? '') ?? node.value;
    if (yaml.isMap(node)) this.#checkKeys(node);
    if (yaml.isCollection(node)) node.items = node.items.map((item) => this.#resolved(item));
    const [start = 0, end = 0] = node.range ?? [];
    const length = end - start + 1 + this.#aliasedLength - aliasedBefore;
    if (node.anchor) this.#anchors.set(node.anchor, { node, length });
    return node;
  }

  #anchoredBy({ source, range }: Yaml.Alias): Yaml.Node {
    const anchor = this.#anchors.get(source);
    if (!anchor) {
      const remedy = 'Define the anchor first, or put text that starts with * in quotes.';
      throw this.#refusal('alias', range?.[0], `the alias *${source} has no anchor before it`, remedy);
    }
    this.#aliasedLength += anchor.length;
    if (this.#aliasedLength <= MAX_ALIASED_LENGTH) return anchor.node;
    const cause = `the aliases stand for over ${MAX_ALIASED_LENGTH} characters`;
    throw this.#refusal('alias', range?.[0], cause, 'Use fewer aliases.');
  }

  #checkKeys({ items }: Yaml.YAMLMap): void {
    const seen = new Set<unknown>();
    for (const { key } of items) {
      if (!yaml.isScalar(key)) continue;
      const { value, range, type } = key;
      if (seen.has(value)) {
        const cause = `keys must be unique, and "${String(value)}" is here twice`;
        throw this.#refusal('syntax', range?.[0], cause, 'Keep one of the two.');
      }
      if (type === 'PLAIN' && typeof value === 'string' && /^[\u00A0\u200B\uFEFF]/.test(value))
        throw this.#refusal('syntax', range?.[0], 'this key starts with a blank', lookalikeIn(value));
      seen.add(value);
    }
  }

  /** Refuses curly quotes and comments in a JSON file, which YAML would read as part of a key or a value. */
  #checkScalar({ type, source = '', range }: Yaml.Scalar): void {
    if (type !== 'PLAIN' || !/\.json$/i.test(this.#file)) return;
    if (/^[“”„‘]/.test(source))
      throw this.#refusal('syntax', range?.[0], 'this text is not in quotes', lookalikeIn(source));
    if (/(^|\s)\/[/*]/.test(source))
      throw this.#refusal('syntax', range?.[0], 'JSON has no comments', 'Remove the comment.');
  }

  /** A key may have been brought to its proper letter case since it was parsed. */
  #pairOf(map: Yaml.YAMLMap, key: string): Yaml.Pair | undefined {
    let pairs = this.#keys.get(map);
    if (!pairs) {
      const named = map.items.map((pair) => [String(pair.key), pair] as const);
      pairs = new Map([...named.map(([name, pair]) => [name.toLowerCase(), pair] as const), ...named]);
      this.#keys.set(map, pairs);
    }
    return pairs.get(key) ?? pairs.get(key.toLowerCase());
  }

  #lookalikeAt([start, end]: readonly [number, number]): string | undefined {
    const lineEnd = this.#text.indexOf('\n', end);
    return lookalikeIn(
      this.#text.slice(this.#text.lastIndexOf('\n', start) + 1, lineEnd < 0 ? undefined : lineEnd),
    );
  }

  #refusal(code: string, offset: number | undefined, cause: string, remedy?: string): InputError {
    const { line } = this.#lines.linePos(offset ?? 0);
    return new InputError({ code, file: this.#file, line, cause, remedy });
  }
}
