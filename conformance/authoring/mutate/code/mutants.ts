// Small alterations of the spec's functions and constants: StrykerJS's, and those of numbers and lists, which it lacks.
import { parse } from '@babel/parser';
import type { Node } from '@babel/types';
import { Instrumenter } from '@stryker-mutator/instrumenter';
import type { ModuleCode } from './modules.js';
import { asCommonJs } from './sources.js';

export interface CodeMutant {
  /** Such as `packs/authority:mayUse/'bind' -> ""`. It has no line number, so that it outlives other edits. */
  readonly id: string;
  readonly module: string;
  readonly line: number;
  /** The module's altered source. */
  readonly source: string;
}

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** In place of the old and new text, in the id. */
  readonly name?: string;
}

const MAX_QUOTED = 48;
const quiet = (): boolean => false;
const SILENT = {
  ...{ trace: quiet, debug: quiet, info: quiet, warn: quiet, error: quiet, fatal: quiet },
  ...{ isTraceEnabled: quiet, isDebugEnabled: quiet, isInfoEnabled: quiet },
  ...{ isWarnEnabled: quiet, isErrorEnabled: quiet, isFatalEnabled: quiet },
};

const spanOf = ({ start, end }: Node): Pick<Edit, 'start' | 'end'> => ({ start: start ?? 0, end: end ?? 0 });

function quoted(code: string): string {
  const line = code.replace(/\s+/g, ' ');
  return line.length > MAX_QUOTED ? `${line.slice(0, MAX_QUOTED / 2)}…${line.slice(-MAX_QUOTED / 2)}` : line;
}

function nodesIn(value: unknown): Node[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.values(value).flatMap(nodesIn);
  return 'type' in value ? [value as Node, ...inner] : inner;
}

/** Text with a space in it is wording, which the specification leaves open. */
function isWording(node: Node): boolean {
  const quasis = node.type === 'TemplateLiteral' ? node.quasis.map(({ value }) => value.raw) : [];
  const text = node.type === 'StringLiteral' ? node.value : quasis.join('');
  return text.includes(' ') && /[a-z]/i.test(text);
}

function numberAndListEdits(node: Node, source: string): Edit[] {
  const textOf = (part: Node): string => source.slice(spanOf(part).start, spanOf(part).end);
  if (node.type === 'BigIntLiteral')
    return [1n, -1n].map((by) => ({ ...spanOf(node), text: `${BigInt(node.value) + by}n` }));
  if (node.type === 'NumericLiteral') {
    const step = Number.isInteger(node.value) ? 1 : 0.01;
    return [step, -step].map((by) => ({
      ...spanOf(node),
      text: String(Number((node.value + by).toFixed(6))),
    }));
  }
  if (node.type !== 'ArrayExpression' || node.elements.length < 2) return [];
  const items = node.elements.flatMap((item) => (item ? textOf(item) : []));
  return items.map((item, index) => ({
    ...spanOf(node),
    text: `[${items.toSpliced(index, 1).join(', ')}]`,
    name: `drop ${quoted(item)}`,
  }));
}

async function strykerEdits(source: string): Promise<Edit[]> {
  const { mutants } = await new Instrumenter(SILENT).instrument(
    [{ name: 'module.js', content: source, mutate: true }],
    {
      plugins: null,
      excludedMutations: [],
      ignorers: [],
    },
  );
  const lineStarts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const offsetOf = ({ line, column }: { line: number; column: number }): number =>
    (lineStarts[line] ?? 0) + column;
  return mutants.map(({ location, replacement }) => ({
    start: offsetOf(location.start),
    end: offsetOf(location.end),
    text: replacement,
  }));
}

/** The name that a top-level statement declares. */
const nameIn = (statement: Node | undefined): string =>
  nodesIn(statement).find((node) => node.type === 'Identifier')?.name ?? '';

/** The rest of a `signals` module is documentation and the values that the environments start from, which no runtime reads. */
function isExecuted(module: string, nodes: readonly Node[]): (edit: Edit) => boolean {
  if (!module.endsWith('/signals') || module.startsWith('kit/')) return () => true;
  const parts = nodes.flatMap((node) => {
    if (node.type === 'VariableDeclarator' && node.init?.type === 'ArrayExpression') return spanOf(node);
    const passed = node.type === 'CallExpression' ? node.arguments : [];
    return passed.filter(({ type }) => type === 'ArrowFunctionExpression').map(spanOf);
  });
  return (edit) => parts.some(({ start, end }) => start <= edit.start && edit.end <= end);
}

export async function codeMutantsOf(module: string, source: string): Promise<CodeMutant[]> {
  const { program } = parse(source, { sourceType: 'module', attachComment: false });
  const nodes = nodesIn(program);
  const owners = program.body.map((statement) => ({ ...spanOf(statement), name: nameIn(statement) }));
  const edits = [
    ...(await strykerEdits(source)),
    ...nodes.flatMap((node) => numberAndListEdits(node, source)),
  ];
  const times = new Map<string, number>();
  return edits
    .filter(isExecuted(module, nodes))
    .sort((one, other) => one.start - other.start)
    .flatMap(({ start, end, text, name }) => {
      const node = nodes.find((candidate) => candidate.start === start && candidate.end === end);
      if (node && isWording(node)) return [];
      const owner = owners.findLast((statement) => statement.start <= start)?.name;
      const id = `${module}:${owner}/${name ?? `${quoted(source.slice(start, end))} -> ${quoted(text)}`}`;
      const time = (times.get(id) ?? 0) + 1;
      times.set(id, time);
      // An expression keeps its place among the operators around it.
      const grouped = node && /(Expression|Literal)$/.test(node.type) ? `(${text})` : text;
      return {
        id: time > 1 ? `${id} #${time}` : id,
        module,
        line: source.slice(0, start).split('\n').length,
        source: `${source.slice(0, start)}${grouped}${source.slice(end)}`,
      };
    });
}

export const codeOf = ({ module, source }: CodeMutant): ModuleCode => ({ module, code: asCommonJs(source) });
