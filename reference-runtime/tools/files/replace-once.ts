const withLf = (text: string): string => text.replaceAll('\r\n', '\n');

/** Where a position of the text with LF line ends lies in the text itself. */
function offsetIn(text: string, position: number): number {
  let offset = position;
  for (let at = text.indexOf('\r\n'); at >= 0 && at < offset; at = text.indexOf('\r\n', at + 2)) offset++;
  return offset;
}

const loosely = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\s\p{Cf}]+/gu, '');

function adviceOn(text: string, wanted: string): string {
  if (/^\d+\t/.test(wanted)) return 'Leave out the line numbers';
  if (loosely(text).includes(loosely(wanted)))
    return 'It is there with other white space, quotes or accents. Copy it exactly, or use a shorter part';
  return 'Read the file again, and copy the text exactly';
}

/** Line ends do not count in matching. New lines end as the line that they land in does, and no other byte changes. */
export function replaceOnce(text: string, old: string, replacement: string): string {
  const [plain, wanted] = [withLf(text), withLf(old)];
  const position = plain.indexOf(wanted);
  if (position < 0) throw new Error(`\`old\` is not in the file. ${adviceOn(plain, wanted)}`);
  if (plain.includes(wanted, position + 1)) {
    throw new Error('`old` is in the file more than once. Add the lines around the one that you mean');
  }
  const [from, to] = [offsetIn(text, position), offsetIn(text, position + wanted.length)];
  const nextBreak = text.indexOf('\n', from);
  const isCrlf = text[(nextBreak < 0 ? text.lastIndexOf('\n') : nextBreak) - 1] === '\r';
  return text.slice(0, from) + withLf(replacement).replaceAll('\n', isCrlf ? '\r\n' : '\n') + text.slice(to);
}
