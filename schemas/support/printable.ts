// Text from a model, a tool or a file must not steer the terminal.

/** Controls but tab and newline, line separators, and the marks that reorder text. */
const STEERING = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u2028\u2029]/gu;

export const escaped = (found: string): string =>
  found.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const printable = (text: string): string => text.replace(/\r(?=\n|$)/g, '').replace(STEERING, escaped);
