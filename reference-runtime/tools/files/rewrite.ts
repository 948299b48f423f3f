// A model writes back what it was shown, which lacks line ends, a byte-order mark, undecodable bytes and secrets.
import { isUtf8 } from 'node:buffer';
import { diffArrays } from 'diff';

const BOM = '\uFEFF';
const CREDENTIAL_MARK = '[credential]';
const MAX_DIFF_EDITS = 2000;

export const isAscii = (text: string): boolean => !/\P{ASCII}/u.test(text);

export const NOT_UTF8 =
  'the file is not UTF-8, so only ASCII text can be changed in it. Use file_edit on an ASCII part of the line';

/** With their line ends. */
const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const endOf = (line = ''): string => (line.endsWith('\r\n') ? '\r\n' : line.endsWith('\n') ? '\n' : '');
const bodyOf = (line: string): string => line.slice(0, line.length - endOf(line).length);

/** Puts back each line of `before` that the model knows only with a secret marked out. Throws if a secret would be lost. */
export function withSecretsRestored(before: string, after: string, redact: (text: string) => string): string {
  if (!after.includes(CREDENTIAL_MARK) || redact(before) === before) return after;
  const originals = new Map<string, string | undefined>();
  const withoutBom = (line: string): string => bodyOf(line).replace(/^\uFEFF/, '');
  for (const line of linesOf(before).map(withoutBom)) {
    const shown = redact(line);
    originals.set(shown, originals.has(shown) && originals.get(shown) !== line ? undefined : line);
  }
  const restore = (line: string): string => {
    if (!line.includes(CREDENTIAL_MARK)) return line;
    const original = originals.get(withoutBom(line));
    if (original !== undefined) return line.replace(withoutBom(line), () => original);
    throw new Error(
      `${CREDENTIAL_MARK} stands for a secret that you were not shown. Leave its line as it is, or use file_edit on another part of it`,
    );
  };
  return linesOf(after).map(restore).join('');
}

/**
 * `text` in the format of the file that it replaces. A line that reads the same keeps its bytes, and a new one
 * ends as the line before it does. Text that has a CRLF of its own keeps its own line ends.
 */
export function withOriginalFormat(before: Buffer, text: string, keepsMissingNewline: boolean): Buffer {
  const bom = before.subarray(0, 3).toString() === BOM ? BOM : '';
  // Latin-1 maps bytes to characters one to one, whatever the file's encoding is.
  const raw = linesOf(before.subarray(Buffer.byteLength(bom)).toString('latin1'));
  const shown = raw.map((line) => Buffer.from(bodyOf(line), 'latin1').toString());
  const bringsBom = bom && text.startsWith(BOM) && !shown[0]?.startsWith(BOM);
  const lines = linesOf(bringsBom ? text.slice(1) : text);
  const changes = diffArrays(shown, lines.map(bodyOf), { maxEditLength: MAX_DIFF_EDITS }) ?? [
    { added: true, removed: false, count: lines.length },
  ];
  const [hasOwnEnds, isText] = [text.includes('\r\n'), isUtf8(before)];
  const written: string[] = [];
  let [from, end] = [0, endOf(raw[0]) || '\n'];
  for (const { added, removed, count } of changes) {
    for (let left = count; left > 0; left--) {
      const old = added ? undefined : raw[from++];
      end = endOf(old) || end;
      if (removed) continue;
      const line = lines[written.length] ?? '';
      if (old === undefined && !isText && !isAscii(line)) throw new Error(NOT_UTF8);
      const lacksNewline =
        keepsMissingNewline && old !== undefined && !endOf(old) && written.length === lines.length - 1;
      const body = old === undefined ? Buffer.from(bodyOf(line)).toString('latin1') : bodyOf(old);
      written.push(body + (lacksNewline ? '' : hasOwnEnds ? endOf(line) : endOf(line) && end));
    }
  }
  return Buffer.concat([Buffer.from(bom), Buffer.from(written.join(''), 'latin1')]);
}
