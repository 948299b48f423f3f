import type { Item } from '../../schemas/generated/index.js';
import { MIN_FOLDABLE_BYTES } from '../../spec/loop/functions/limits.js';
import type { LoopEffects } from '../../spec/loop/signals.js';
import { cutText } from '../../spec/history/text.js';
import { bytesOf, isFromModel, totalBytes } from './conversation.js';
import type { Performers } from './interpreter.js';
import type { RunState } from './run-state.js';

type CompactionEffects = Pick<
  LoopEffects,
  'measure-history' | 'elide-results' | 'fold-history' | 'announce-compaction'
>;

const MAX_TRANSCRIPT_BYTES = 128 * 1024;
const MAX_PAYLOAD_BYTES = 4 * 1024;
const MIN_PAYLOAD_BYTES = 200;
const ELIDED = '{"elided":';

function elide(items: readonly Item[], freeBytes: number, spareBytes: number): Item[] {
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
      text: `${ELIDED}"${Buffer.byteLength(item.text)} bytes were dropped to save room"}`,
    };
    if (bytesOf(marker) >= bytesOf(item)) continue;
    shortened[index] = marker;
    freed += bytesOf(item) - bytesOf(marker);
  }
  return shortened;
}

/** Where a fold that starts after the first item should end: between turns, and before the newest one. */
function foldEnd(items: readonly Item[], wantedBytes: number): number {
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

function transcriptOf(items: readonly Item[], maxBytes: number): string {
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

export function compactionEffects(run: RunState): Performers<CompactionEffects> {
  const { conversation } = run;
  let end = 1;
  let report = { elided_results: 0, elided_bytes: 0, summarised_items: 0, bytes_before: 0 };

  return {
    'measure-history': () => ({ type: 'history.measured', bytes: conversation.bytes }),

    'elide-results'({ free_bytes, spare_bytes }) {
      const { items: before, bytes: bytes_before } = conversation;
      const shortened = elide(before, free_bytes, spare_bytes);
      const elided_results = shortened.filter((item, index) => item !== before[index]).length;
      if (elided_results > 0) conversation.replace(shortened);
      const freed_bytes = bytes_before - conversation.bytes;
      report = { elided_results, elided_bytes: freed_bytes, summarised_items: 0, bytes_before };
      end = foldEnd(conversation.items, Math.max(free_bytes - freed_bytes, MIN_FOLDABLE_BYTES));
      // The summariser reads the results that were just elided, and its request must itself fit the window.
      const room = Math.min(MAX_TRANSCRIPT_BYTES, 2 * (run.options.context_window ?? Infinity));
      run.summary = { transcript: transcriptOf(before.slice(0, end), room) };
      return {
        type: 'history.elided',
        freed_bytes,
        foldable_bytes: totalBytes(conversation.items.slice(1, end)),
      };
    },

    'fold-history'() {
      const { items } = conversation;
      const kept = items.slice(0, end).filter((item, index) => index === 0 || item === run.prompt);
      const summary: Item = {
        kind: 'user',
        text: `[Summary of the earlier conversation]\n${run.summary?.text}`,
      };
      conversation.replace([...kept, summary, ...items.slice(end)]);
      report.summarised_items = end - kept.length;
    },

    'announce-compaction'({ summary_turn }) {
      run.emit({ kind: 'compacted', ...report, bytes_after: conversation.bytes, summary_turn });
    },
  };
}
