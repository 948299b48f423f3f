// A runtime chooses much of a report's text. These functions keep it from acting as markup or as a command.

import { stripVTControlCharacters } from 'node:util';
import { shellWord } from '../../../schemas/support/shell-quote.js';

/** What steers a terminal, is illegal in XML, or reorders what a reader sees. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

export const plain = (text: string): string => stripVTControlCharacters(text).replace(UNPRINTABLE, '');
export const oneLine = (text: string): string => plain(text).replace(/[\n\t]+/g, ' ');
export const clip = (text: string, length: number): string =>
  text.length > length ? `${plain(text.slice(0, length))}…` : text;

/** A copy with every string made plain. A saved report may come from anywhere, so no field is trusted. */
export function plainCopy<Value>(value: Value): Value {
  return JSON.parse(
    JSON.stringify(value, (_, node: unknown) => (typeof node === 'string' ? plain(node) : node)),
  );
}

/** A code span: the one place where GitHub leaves addresses, mentions and issue numbers alone. */
export function markdownCode(text: string, maxLength = 300): string {
  const line = clip(oneLine(text), maxLength).trim() || ' ';
  const fence = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

/** Backslashes before a bar are doubled, since some parsers would let one cancel the bar's escape. */
const markdownCell = (markdown: string): string =>
  markdown.replace(/\\+\|?|\|/g, (run) => (run.endsWith('|') ? `${run.slice(0, -1).repeat(2)}\\|` : run));

export function markdownTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return [head, head.map(() => '---'), ...rows]
    .map((row) => `| ${row.map(markdownCell).join(' | ')} |`)
    .join('\n');
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const commandLine = (words: readonly string[]): string => words.map(shellWord).join(' ');

/** A fenced block that nothing in the text can close. */
export function markdownBlock(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${plain(text)}\n${fence}`;
}

/** For the suite's own sentences, which a saved report might replace. Only their code spans stay markup. */
export const markdownText = (text: string): string =>
  clip(oneLine(text), 600)
    .replace(/`[\w$./{}()-]+`|[\\`*_[\]<>&#@|!:~]/g, (found) => (found.length > 1 ? found : `\\${found}`))
    .replace(/\\:(?= )/g, ':');
