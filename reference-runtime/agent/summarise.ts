// Compaction that a person asks for: the whole conversation, whatever its size.
import type { Item, Stop } from '../../schemas/generated/index.js';
import { foldHistory, transcriptOf } from '../../spec/history/compaction.js';
import { loadedSkills } from '../../spec/history/skills.js';
import { totalBytes } from '../../spec/history/text.js';
import { SKILL_TOOL } from '../../spec/loop/functions/offer.js';
import { SUMMARY_INSTRUCTION } from '../loop/model-effects.js';
import type { RunOptions } from '../loop/options.js';
import { run } from '../loop/run.js';

/** `shortened` is absent unless a whole summary came, and saves room. */
export async function summarise(
  items: readonly Item[],
  focus: string,
  { model, timing, prices, sampling, context_window, skills = [], signal, journal }: RunOptions,
): Promise<{ stop: Stop; shortened?: Item[] }> {
  const { stop, conversation } = await run({
    ...{ model, timing, prices, sampling, signal },
    limits: { max_turns: 1 },
    instructions: focus ? `${SUMMARY_INSTRUCTION}\nThe user adds: ${focus}` : SUMMARY_INSTRUCTION,
    input: transcriptOf(items, context_window),
    journal: (entry) => (entry.kind === 'spend' ? journal?.(entry) : undefined),
  });
  const summary = conversation.map((item) => (item.kind === 'text' ? item.text : '')).join('');
  if (stop.kind !== 'completed' || !summary.trim()) return { stop };
  const names = skills.map(({ name }) => name);
  const shortened = foldHistory(items, items.length, summary, [], loadedSkills(items, SKILL_TOOL, names));
  return totalBytes(shortened) < totalBytes(items) ? { stop, shortened } : { stop };
}
