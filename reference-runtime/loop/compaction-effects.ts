import { elideResults, foldEnd, foldHistory, transcriptOf } from '../../spec/history/compaction.js';
import { totalBytes } from '../../spec/history/text.js';
import { MIN_FOLDABLE_BYTES } from '../../spec/loop/functions/limits.js';
import type { LoopEffects } from '../../spec/loop/signals.js';
import type { Performers } from './interpreter.js';
import type { RunState } from './run-state.js';

type CompactionEffects = Pick<
  LoopEffects,
  'measure-history' | 'elide-results' | 'fold-history' | 'announce-compaction'
>;

export function compactionEffects(run: RunState): Performers<CompactionEffects> {
  const { conversation } = run;
  let end = 1;
  let report = { elided_results: 0, elided_bytes: 0, summarised_items: 0, bytes_before: 0 };

  return {
    'measure-history': () => ({ type: 'history.measured', bytes: conversation.bytes }),

    'elide-results'({ free_bytes, spare_bytes }) {
      const { items: before, bytes: bytes_before } = conversation;
      const shortened = elideResults(before, free_bytes, spare_bytes);
      const elided_results = shortened.filter((item, index) => item !== before[index]).length;
      if (elided_results > 0) conversation.replace(shortened);
      const freed_bytes = bytes_before - conversation.bytes;
      report = { elided_results, elided_bytes: freed_bytes, summarised_items: 0, bytes_before };
      end = foldEnd(conversation.items, Math.max(free_bytes - freed_bytes, MIN_FOLDABLE_BYTES));
      // The summariser reads the results that were just elided.
      run.summary = { transcript: transcriptOf(before.slice(0, end), run.options.context_window) };
      return {
        type: 'history.elided',
        freed_bytes,
        foldable_bytes: totalBytes(conversation.items.slice(1, end)),
      };
    },

    'fold-history'() {
      const { items } = conversation;
      const folded = foldHistory(items, end, run.summary?.text ?? '', run.prompt);
      conversation.replace(folded);
      report.summarised_items = items.length + 1 - folded.length;
    },

    'announce-compaction'({ summary_turn }) {
      run.emit({ kind: 'compacted', ...report, bytes_after: conversation.bytes, summary_turn });
    },
  };
}
