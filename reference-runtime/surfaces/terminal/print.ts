import type { Warn } from '../../agent/settings.js';
import { inColumns, type Rows } from './columns.js';
import { exact, printable, printableJson } from './printable.js';

export const table = (rows: Rows): string => inColumns(rows.map((row) => row.map(exact)));

/** The data for a program, or the text for a person. */
export function print({ json }: { readonly json?: boolean }, data: unknown, text: string): void {
  console.log(json ? printableJson(data, 2) : printable(text));
}

export const warn: Warn = (_code, message) => console.error(`warning: ${printable(message)}`);
