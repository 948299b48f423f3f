// Text from a model, a tool or a file must not steer the terminal.

/** Controls but tab and newline, line separators, and the marks that reorder text. */
const STEERING = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u2028\u2029]/gu;
/** Also whatever takes no room, where a person is to judge the very characters. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

const escaped = (found: string): string =>
  found.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const printable = (text: string): string => text.replace(/\r(?=\n|$)/g, '').replace(STEERING, escaped);

/** One line, in which every character shows. */
export const exact = (text: string): string => text.replace(UNSEEN, escaped);

/** The same value to a parser, and harmless on a terminal. */
export const printableJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replace(STEERING, escaped);

/** Breaks a line to a width. Whatever is not ASCII is taken to be wide, so that no piece can overflow. */
export function pieces(line: string, columns: number): string[] {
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
  const [first = '', more] = pieces(
    exact(
      text
        .slice(0, columns * 4)
        .trim()
        .replace(/\s+/g, ' '),
    ),
    columns - 1,
  );
  return more === undefined ? first : `${first}…`;
}
