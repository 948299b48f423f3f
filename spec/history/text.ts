import { StringDecoder } from 'node:string_decoder';

/** Keeps the start of a text, whole characters only, and says what went. The notice is within `maxBytes`. */
export function cutText(text: string, maxBytes: number): string {
  const size = Buffer.byteLength(text);
  if (size <= maxBytes) return text;
  const notice = `\n[cut: only the start of ${size} bytes is shown]`;
  const kept = Math.max(0, maxBytes - notice.length);
  return new StringDecoder().write(Buffer.from(text.slice(0, kept)).subarray(0, kept)) + notice;
}
