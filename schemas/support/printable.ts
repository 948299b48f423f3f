// Escapes control characters, so that text from a model, a tool or a file cannot send commands to the terminal.

/** Control characters other than tab and newline, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u2028\u2029]/gu;

export const escaped = (found: string): string =>
  found.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const printable = (text: string): string =>
  text.replace(/\r(?=\n|$)/g, '').replace(UNPRINTABLE, escaped);
