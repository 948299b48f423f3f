import type { Item } from '../../schemas/generated/index.js';
import { attachmentsOf } from './attachments.js';

/** A provider charges about 1,600 tokens for an image, whatever the size of its file. */
const ATTACHMENT_BYTES = 6400;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const sizes = new WeakMap<Item, number>();

export const byteLength = (text: string): number => encoder.encode(text).length;

/** The size of an item as JSON, with a fixed size for each attachment. It is remembered, since an item never changes and is measured often. */
export function bytesOf(item: Item): number {
  const size =
    sizes.get(item) ??
    byteLength(JSON.stringify({ ...item, attachments: undefined })) +
      attachmentsOf(item).length * ATTACHMENT_BYTES;
  sizes.set(item, size);
  return size;
}

export const totalBytes = (items: readonly Item[]): number =>
  items.reduce((sum, item) => sum + bytesOf(item), 0);

/** GATE-5: keeps the start of a text, whole characters only, and adds a notice of the cut, all within `maxBytes`. */
export function cutText(text: string, maxBytes: number): string {
  const size = byteLength(text);
  if (size <= maxBytes) return text;
  const notice = `\n[cut: only the start of ${size} bytes is shown]`;
  const room = new Uint8Array(Math.max(0, maxBytes - notice.length));
  return decoder.decode(room.subarray(0, encoder.encodeInto(text, room).written)) + notice;
}
