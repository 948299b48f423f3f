// What compaction keeps. The `compaction` chart decides when each of these is done.

import type { Item } from '../../schemas/generated/index.js';
import { attachmentsOf, omissionNote, withoutAttachments } from './attachments.js';
import type { LoadedSkills } from './skills.js';
import { byteLength, bytesOf, cutText, totalBytes } from './text.js';
import { isFromModel } from './turns.js';

const MAX_TRANSCRIPT_BYTES = 128 * 1024;
const MAX_PAYLOAD_BYTES = 4 * 1024;
const MIN_PAYLOAD_BYTES = 200;
const CUT_TEXT_BYTES = 8 * 1024;
const ELIDED = '{"elided":';
const SUMMARY = '[Summary of the earlier conversation]\n';
const TO_SAVE_ROOM = 'it was dropped to save room';
const NO_SKILLS: LoadedSkills = new Map();

export const elidedText = (text: string): string =>
  `${ELIDED}"${byteLength(text)} bytes were dropped to save room"}`;

/** COMPACT-2: drops the payloads of the oldest results until `freeBytes` are freed, sparing the newest. */
export function elideResults(
  items: readonly Item[],
  freeBytes: number,
  spareBytes: number,
  skills = NO_SKILLS,
): Item[] {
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
    if (item.kind !== 'result' || item.text.startsWith(ELIDED) || skills.has(item)) continue;
    const marker = withoutAttachments({ ...item, text: elidedText(item.text) }, TO_SAVE_ROOM);
    if (bytesOf(marker) >= bytesOf(item)) continue;
    shortened[index] = marker;
    freed += bytesOf(item) - bytesOf(marker);
  }
  return shortened;
}

/** COMPACT-7: where the items that a summary replaces should end: between two turns, and before the newest one. */
export function foldEnd(items: readonly Item[], wantedBytes: number, skills = NO_SKILLS): number {
  let end = 1;
  let bytes = 0;
  for (const [index, item] of items.entries()) {
    if (index === 0) continue;
    const opensTurn = item.kind === 'user' || (isFromModel(item) && !isFromModel(items[index - 1]));
    if (opensTurn) end = index;
    if (opensTurn && bytes >= wantedBytes) break;
    if (!skills.has(item)) bytes += bytesOf(item);
  }
  return end;
}

export const isSummary = (item: Item): boolean => item.kind === 'user' && item.text.startsWith(SUMMARY);

/** RECOVER-4: what a summary turn reads. Its request must itself fit the window. */
export function transcriptOf(items: readonly Item[], window: number | undefined): string {
  const maxBytes = Math.min(MAX_TRANSCRIPT_BYTES, 2 * (window ?? Infinity));
  const summaryBytes = Math.min(Math.floor(maxBytes / 2), totalBytes(items.filter(isSummary)));
  // Every entry gets a share, so that a long history loses detail everywhere rather than its whole end.
  const share = Math.max(
    MIN_PAYLOAD_BYTES,
    Math.min(MAX_PAYLOAD_BYTES, Math.floor((maxBytes - summaryBytes) / items.length) - 100),
  );
  const entries = items.flatMap((item) => {
    if (item.kind === 'opaque') return [];
    if (item.kind === 'call') return `[call ${item.name}] ${cutText(item.arguments, share)}`;
    const text = cutText(item.text, isSummary(item) ? summaryBytes : share);
    const notes = attachmentsOf(item).map((each) => omissionNote(each, 'this is only a transcript'));
    return [`[${item.kind === 'text' ? 'assistant' : item.kind}] ${text}`, ...notes].join('\n');
  });
  return cutText(entries.join('\n\n'), maxBytes);
}

/** COMPACT-3, RECOVER-5: replaces the items before `end` with a summary. The first prompt, `prompts` and the skills stay. */
export function foldHistory(
  items: readonly Item[],
  end: number,
  summary: string,
  prompts: readonly Item[] = [],
  skills = NO_SKILLS,
): Item[] {
  const kept = items
    .slice(0, end)
    .flatMap((item, index) => (index === 0 || prompts.includes(item) ? item : (skills.get(item) ?? [])));
  return [...kept, { kind: 'user', text: SUMMARY + summary }, ...items.slice(end)];
}

/** RECOVER-2: cuts the longest texts other than `prompts`, until the history is within `maxBytes`. */
export function cutLongest(items: readonly Item[], maxBytes: number, prompts: readonly Item[]): Item[] {
  const shortened = [...items];
  let bytes = totalBytes(items);
  for (const [index, item] of [...items.entries()].sort(
    ([, one], [, other]) => bytesOf(other) - bytesOf(one),
  )) {
    if (bytes <= maxBytes) break;
    if (item.kind === 'call' || item.kind === 'opaque' || prompts.includes(item)) continue;
    const shorter = { ...item, text: cutText(item.text, CUT_TEXT_BYTES) };
    const cut = shorter.kind === 'text' ? shorter : withoutAttachments(shorter, TO_SAVE_ROOM);
    shortened[index] = cut;
    bytes -= bytesOf(item) - bytesOf(cut);
  }
  return shortened;
}
