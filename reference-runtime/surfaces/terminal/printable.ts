// Text from a model, a tool or a file, made to fit a line or a frame.
import { escaped, printable } from '../../../schemas/support/printable.js';

export { printable };

/** Control and zero-width characters, which could hide something from a person who approves a call. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

/** One line, in which every character shows. */
export const escapeInvisible = (text: string): string => text.replace(INVISIBLE, escaped);

/** The same value to a parser, and harmless on a terminal. */
export const printableJson = (value: unknown, indent?: number): string =>
  printable(JSON.stringify(value, null, indent));

/** Breaks a line to a width. Whatever is not ASCII is taken to be wide, so that no piece can overflow. */
export function splitToWidth(line: string, columns: number): string[] {
  const all = [''];
  let room = columns;
  for (const character of line) {
    const width = character > '~' ? 2 : 1;
    if (width > room) {
      all.push('');
      room = columns;
    }
    all[all.length - 1] += character;
    room -= width;
  }
  return all;
}

export function oneLine(text: string, columns: number): string {
  const [first = '', more] = splitToWidth(
    escapeInvisible(
      text
        .slice(0, columns * 4)
        .trim()
        .replace(/\s+/g, ' '),
    ),
    columns - 1,
  );
  return more === undefined ? first : `${first}…`;
}
