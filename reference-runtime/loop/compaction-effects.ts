import {
  cutLongest,
  elideResults,
  foldEnd,
  foldHistory,
  transcriptOf,
} from '../../spec/history/compaction.js';
import { type LoadedSkills, loadedSkills } from '../../spec/history/skills.js';
import { totalBytes } from '../../spec/history/text.js';
import { MIN_FOLDABLE_BYTES } from '../../spec/loop/functions/limits.js';
import { SKILL_TOOL } from '../../spec/loop/functions/offer.js';
import type { LoopEffects } from '../../spec/loop/signals.js';
import type { EffectHandlers } from './interpreter.js';
import type { RunState } from './run-state.js';

type CompactionEffects = Pick<
  LoopEffects,
  'measure-history' | 'elide-results' | 'fold-history' | 'cut-history' | 'announce-compaction'
>;

export function compactionEffects(run: RunState): EffectHandlers<CompactionEffects> {
  const { conversation } = run;
  const skillNames = run.options.skills?.map(({ name }) => name) ?? [];
  let skills: LoadedSkills = new Map();
  let end = 1;
  let report = { elided_results: 0, elided_bytes: 0, summarised_items: 0, bytes_before: 0 };

  return {
    'measure-history': () => ({ type: 'history.measured', bytes: conversation.bytes }),

    'elide-results'({ free_bytes, spare_bytes, window }) {
      const { items: before, bytes: bytes_before } = conversation;
      skills = loadedSkills(before, SKILL_TOOL, skillNames);
      const shortened = elideResults(before, free_bytes, spare_bytes, skills);
      const elided_results = shortened.filter((item, index) => item !== before[index]).length;
      if (elided_results > 0) conversation.replace(shortened);
      const freed_bytes = bytes_before - conversation.bytes;
      report = { elided_results, elided_bytes: freed_bytes, summarised_items: 0, bytes_before };
      end = foldEnd(conversation.items, Math.max(free_bytes - freed_bytes, MIN_FOLDABLE_BYTES), skills);
      // The summariser reads the results that were just elided.
      run.summary = { transcript: transcriptOf(before.slice(0, end), window ?? run.options.context_window) };
      return {
        type: 'history.elided',
        freed_bytes,
        foldable_bytes: totalBytes(conversation.items.slice(1, end).filter((item) => !skills.has(item))),
      };
    },

    'fold-history'() {
      const { items } = conversation;
      const folded = foldHistory(items, end, run.summary?.text ?? '', run.prompts, skills);
      conversation.replace(folded);
      report.summarised_items = items.length + 1 - folded.length;
    },

    'cut-history'({ max_bytes }) {
      const shortened = cutLongest(conversation.items, max_bytes, run.prompts);
      const cutBytes = conversation.bytes - totalBytes(shortened);
      if (cutBytes > 0) {
        conversation.replace(shortened);
        const message = `the conversation was too long for the model, so ${cutBytes} bytes were cut from its longest texts`;
        run.emit({ kind: 'warning', code: 'history-cut', message });
      }
      return { type: 'history.cut', bytes: conversation.bytes };
    },

    'announce-compaction'({ summary_turn }) {
      run.emit({ kind: 'compacted', ...report, bytes_after: conversation.bytes, summary_turn });
    },
  };
}
