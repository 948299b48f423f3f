import type { Framing } from '../../../schemas/generated/index.js';

/** In the order in which they are applied. A byte-order mark is not here, since it belongs to no event. */
const REWRITES: readonly [Framing, RegExp, string][] = [
  // The line feed that joins two lines of data is white space after the opening brace.
  ['data-lines', /(^|\n)data: \{/g, '$1data: {\ndata: '],
  ['other-fields', /(?<=^|\n)(data: [^\n]*\n)\n/g, ': a comment\n$1id: 7\nretry: 3000\n\n'],
  ['no-space', /(^|\n)(event|data): /g, '$1$2:'],
  ['crlf', /\r?\n/g, '\r\n'],
  ['cr', /\r?\n/g, '\r'],
];

/** The same server-sent events, framed in other ways that the standard allows. */
export function reframed(events: string, framing: readonly Framing[] = []): string {
  return REWRITES.reduce(
    (text, [name, pattern, replacement]) =>
      framing.includes(name) ? text.replace(pattern, replacement) : text,
    events,
  );
}
