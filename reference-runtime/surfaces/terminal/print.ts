import type { Warn } from '../../agent/settings.js';
import { exact, printable, printableJson } from './printable.js';

type Rows = readonly (readonly string[])[];

export function table(rows: Rows): string {
  const cells = rows.map((row) => row.map(exact));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const lineOf = (row: readonly string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return cells.map((row) => lineOf(row).trimEnd()).join('\n');
}

/** The data for a program, or the text for a person. */
export function print({ json }: { readonly json?: boolean }, data: unknown, text: string): void {
  console.log(json ? printableJson(data, 2) : printable(text));
}

export const warn: Warn = (_code, message) => console.error(`warning: ${printable(message)}`);
