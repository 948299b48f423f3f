import type { Warn } from '../../agent/settings.js';
import { inColumns, type Rows } from './columns.js';
import { escapeInvisible, printable, printableJson } from './printable.js';

export const table = (rows: Rows): string => inColumns(rows.map((row) => row.map(escapeInvisible)));

export const printText = (text: string): void => console.log(printable(text));

/** The data for a program, or the text for a person. */
export function print({ json }: { readonly json?: boolean }, data: unknown, text: string): void {
  if (json) console.log(printableJson(data, 2));
  else printText(text);
}

export const warn: Warn = (_code, message) => console.error(`warning: ${printable(message)}`);
