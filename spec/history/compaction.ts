// What compaction keeps. The `compaction` chart decides when each of these is done.
import type { Item } from '../../schemas/generated/index.js';
import { byteLength, bytesOf, cutText, totalBytes } from './text.js';
import { isFromModel } from './turns.js';

const MAX_TRANSCRIPT_BYTES = 128 * 1024;
const MAX_PAYLOAD_BYTES = 4 * 1024;
const MIN_PAYLOAD_BYTES = 200;
const ELIDED = '{"elided":';

/** COMPACT-2: drops the payloads of the oldest results until `freeBytes` are freed, sparing the newest. */
export function elideResults(items: readonly Item[], freeBytes: number, spareBytes: number): Item[] {
  const results = [...items.entries()].filter(([, item]) => item.kind === 'result');
  let spared = totalBytes(results.splice(-1).map(([, item]) => item));
  for (
    let newest = results.at(-1);
    newest && spared + bytesOf(newest[1]) <= spareBytes;
    newest = results.at(-1)
  ) {
    spared += bytesOf(newest[1]);
    results.pop();
  }
  const shortened = [...items];
  let freed = 0;
  for (const [index, item] of results) {
    if (freed >= freeBytes) break;
    if (item.kind !== 'result' || item.text.startsWith(ELIDED)) continue;
    const marker = {
      ...item,
      text: `${ELIDED}"${byteLength(item.text)} bytes were dropped to save room"}`,
    };
    if (bytesOf(marker) >= bytesOf(item)) continue;
    shortened[index] = marker;
    freed += bytesOf(item) - bytesOf(marker);
  }
  return shortened;
}

/** COMPACT-7: where a fold that starts after the first item should end: between turns, and before the newest one. */
export function foldEnd(items: readonly Item[], wantedBytes: number): number {
  let end = 1;
  let bytes = 0;
  for (const [index, item] of items.entries()) {
    if (index === 0) continue;
    const opensTurn = item.kind === 'user' || (isFromModel(item) && !isFromModel(items[index - 1]));
    if (opensTurn) end = index;
    if (opensTurn && bytes >= wantedBytes) break;
    bytes += bytesOf(item);
  }
  return end;
}

/** What a summary turn reads. Its request must itself fit the window. */
export function transcriptOf(items: readonly Item[], window: number | undefined): string {
  const maxBytes = Math.min(MAX_TRANSCRIPT_BYTES, 2 * (window ?? Infinity));
  // Every entry gets a share, so that a long history loses detail everywhere rather than its whole end.
  const share = Math.max(
    MIN_PAYLOAD_BYTES,
    Math.min(MAX_PAYLOAD_BYTES, Math.floor(maxBytes / items.length) - 100),
  );
  const entries = items.flatMap((item) => {
    if (item.kind === 'opaque') return [];
    if (item.kind === 'call') return `[call ${item.name}] ${cutText(item.arguments, share)}`;
    return `[${item.kind === 'text' ? 'assistant' : item.kind}] ${cutText(item.text, share)}`;
  });
  return cutText(entries.join('\n\n'), maxBytes);
}

/** COMPACT-3: puts a summary in place of the items before `end`, but for the first prompt and the run's own. */
export function foldHistory(items: readonly Item[], end: number, summary: string, prompt?: Item): Item[] {
  const kept = items.slice(0, end).filter((item, index) => index === 0 || item === prompt);
  return [
    ...kept,
    { kind: 'user', text: `[Summary of the earlier conversation]\n${summary}` },
    ...items.slice(end),
  ];
}
