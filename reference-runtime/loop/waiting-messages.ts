import type { JournalEntry } from '../../schemas/generated/index.js';

type Journal = (entry: JournalEntry) => void;

/**
 * Adds `waiting` to the entries that are written while a message waits. A replay needs it to tell a message that
 * joined later in its run from one that a kill left behind. `restored` are those of a checkpoint.
 */
export function countingMessages(journal: Journal, restored: readonly string[] = []): Journal {
  const waiting = [...restored];
  return (entry) => {
    if (entry.kind === 'message') waiting.push(entry.text);
    if (!('items' in entry) || waiting.length === 0) return journal(entry);
    const [item] = entry.items;
    if (entry.kind === 'items' && item?.kind === 'user' && item.text === waiting[0]) waiting.shift();
    journal({ ...entry, waiting: waiting.length });
  };
}
