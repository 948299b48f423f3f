// bashkit misreads a word that starts with a quote and goes on, as 'it'\''s' and 'a'"$b" do, and it expands `\$`.
// It can then run a substitution that was quoted. So such words are quoted again, in ways that mean the same to bash.
import { forEachChild, parse, type SyntaxNode, type Word, type WordPart } from 'unbash';

interface Edit {
  readonly pos: number;
  readonly end: number;
  readonly text: string;
}

/** The nodes whose words the faulty lexer reads. It does not read the operands in `${...}`. */
const WORD_HOLDERS = [
  'Command',
  'Assignment',
  'ArrayValue',
  'Redirect',
  'HereString',
  'For',
  'Case',
  'CaseItem',
  'TestBinary',
  'TestUnary',
];

const isQuoted = ({ type }: WordPart): boolean => type === 'SingleQuoted' || type === 'DoubleQuoted';
const hasEscape = ({ type, text }: WordPart): boolean => type === 'Literal' && text.includes('\\');
const hasSign = ({ text }: WordPart): boolean => /[$`]/.test(text);

function isMisread([first, ...rest]: readonly WordPart[]): boolean {
  if (!first || !isQuoted(first)) return false;
  if (rest.some(hasEscape)) return true;
  if (first.type === 'SingleQuoted')
    return rest.some((part) => part.type !== 'SingleQuoted' && hasSign(part));
  return rest.some((part, index) => isQuoted(part) && (hasSign(part) || (index === 0 && hasSign(first))));
}

/** bashkit takes a='"b"' for a="b", and a='(b)' for an array. */
const isMisreadValue = ({ text }: Word): boolean => /^('["(]|"\()/.test(text);

function editsFor(word: Word, isValue: boolean): Edit[] {
  const { pos, end, text, value, parts = [{ type: 'Literal', pos, end, text, value }] } = word;
  const dollars = parts
    .filter(hasEscape)
    .flatMap((part) =>
      [...part.text.matchAll(/\\./gs)]
        .filter(([pair]) => pair === '\\$')
        .map(({ index }) => ({ pos: part.pos + index, end: part.pos + index + 2, text: "$'$'" })),
    );
  return isMisread(parts) || (isValue && isMisreadValue(word))
    ? [{ pos, end: pos, text: "$''" }, ...dollars]
    : dollars;
}

function editsIn(script: string): Edit[] {
  const edits: Edit[] = [];
  function visit(node: SyntaxNode): void {
    if (node.type === 'Script' && node.errors?.length) throw new SyntaxError(node.errors[0]?.message);
    // Between backticks, a backslash is read twice.
    if (node.type === 'CommandExpansion' && node.text.startsWith('`')) return;
    forEachChild(node, (child) => {
      if (child.type === 'Word' && WORD_HOLDERS.includes(node.type))
        edits.push(...editsFor(child, node.type === 'Assignment'));
      visit(child);
    });
  }
  try {
    visit(parse(script));
  } catch {
    return []; // It is malformed or too deep, which is for bashkit to say.
  }
  return edits.sort((one, other) => one.pos - other.pos || one.end - other.end);
}

export function requoted(script: string): string {
  const edits = /['"\\]/.test(script) ? editsIn(script) : [];
  const pieces = edits.map(({ pos, text }, index) => script.slice(edits[index - 1]?.end ?? 0, pos) + text);
  return pieces.join('') + script.slice(edits.at(-1)?.end ?? 0);
}
