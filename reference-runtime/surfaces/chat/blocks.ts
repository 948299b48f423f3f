// The pieces of the transcript. Each is drawn again when the terminal's width changes.
import { printable } from '../terminal/printable.js';
import { diffColour } from '../terminal/prompt-approver.js';
import { paint } from '../terminal/screen.js';
import { Markdown, type MarkdownTheme, truncateToWidth, visibleWidth, wrapTextWithAnsi } from './toolkit.js';

/** Gives its rows for a width. */
export type Block = (width: number) => string[];

/** The library throws on a row that is too wide. */
export const fitted = (row: string, width: number): string =>
  visibleWidth(row) > width ? truncateToWidth(row, width) : row;

const coloured = (diff: string): string[] => diff.split('\n').map((line) => diffColour(line)(line));

const THEME: MarkdownTheme = {
  heading: paint.cyan,
  link: paint.blue,
  linkUrl: paint.dim,
  code: paint.yellow,
  codeBlock: String,
  codeBlockBorder: paint.dim,
  quote: String,
  quoteBorder: paint.dim,
  hr: paint.dim,
  listBullet: paint.cyan,
  bold: paint.bold,
  italic: paint.italic,
  strikethrough: paint.strikethrough,
  underline: paint.underline,
  highlightCode: (code, language) => (language === 'diff' ? coloured(code) : code.split('\n')),
};

/** Takes text that is already safe. */
export const textBlock =
  (text: string, margin = ''): Block =>
  (width) =>
    wrapTextWithAnsi(text.replaceAll('\t', '    '), Math.max(1, width - visibleWidth(margin))).map(
      (row) => margin + row,
    );

export const promptBlock =
  (prompt: string): Block =>
  (width) => ['', ...textBlock(paint.bold(printable(prompt)), paint.cyan('> '))(width)];

export const outputBlock = (output: string): Block =>
  textBlock(paint.dim(printable(output)), paint.dim('  | '));

export const diffBlock = (diff: string): Block => textBlock(coloured(printable(diff)).join('\n'), '  ');

/** The model's words are indented, so that they cannot pass for the harness's own lines. */
export const answerBlock =
  (markdown: string): Block =>
  (width) => {
    const safe = printable(markdown);
    try {
      return new Markdown(safe, 0, 0, THEME)
        .render(Math.max(1, width - 2))
        .map((row) => `  ${row.trimEnd()}`);
    } catch {
      // Markdown that is nested thousands deep overflows the parser's stack.
      return textBlock(safe, '  ')(width);
    }
  };

export function cached(block: Block): Block {
  let drawn: { width: number; rows: string[] } | undefined;
  return (width) => {
    if (drawn?.width !== width) drawn = { width, rows: block(width).map((row) => fitted(row, width)) };
    return drawn.rows;
  };
}
