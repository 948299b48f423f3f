// Rebuilds a conversation from what its runs wrote down, however the last of them ended.
import type { Cost, Item, JournalEntry, JournalSpend, Usage } from '../../schemas/generated/index.js';
import { outcomeAfterCrash, resultOf } from '../../spec/history/results.js';
import { add } from '../../spec/kit/expression.js';
import { Conversation } from './conversation.js';
import { usageOf } from './outcome.js';

export interface ReplayedJournal {
  /** Every call in it has its result. */
  readonly conversation: readonly Item[];
  /** The responses that were paid for. */
  readonly turns: number;
  /** Each is absent unless every response had one. */
  readonly usage?: Usage;
  readonly cost?: Cost;
}

function totalsOf(spends: readonly JournalSpend[]): Omit<ReplayedJournal, 'conversation'> {
  const sum = (amount: (spend: JournalSpend) => number | undefined): number | null =>
    spends.reduce((total, spend) => add(total, amount(spend) ?? null), spends.length > 0 ? 0 : null);
  const cost = sum((spend) => spend.cost_micro_usd);
  const usage = usageOf({
    input_tokens: sum((spend) => spend.usage?.input_tokens),
    output_tokens: sum((spend) => spend.usage?.output_tokens),
    cached_input_tokens: sum((spend) => spend.usage?.cached_input_tokens),
    cache_creation_input_tokens: sum((spend) => spend.usage?.cache_creation_input_tokens),
    cost,
  });
  return {
    turns: spends.length,
    ...(usage && { usage }),
    ...(cost !== null && { cost: { micro_usd: cost } }),
  };
}

/**
 * `entries` may span many runs, each continuing the one before. A call that a kill left open is closed: as
 * interrupted if it had started, and as skipped if not. A message that it left waiting follows those results.
 */
export function replayJournal(entries: Iterable<JournalEntry>): ReplayedJournal {
  const conversation = new Conversation();
  const started = new Set<string>();
  const spends: JournalSpend[] = [];
  const messages: string[] = [];

  function closeOpenCalls(): void {
    for (const call of conversation.calls.filter(({ closed }) => !closed)) {
      const { text, failed } = resultOf(
        call,
        outcomeAfterCrash({ started: started.has(call.item.call_id), finished: false }),
      );
      conversation.addResult(call, text, failed);
    }
    started.clear();
  }

  function addMessages(): void {
    for (const text of messages.splice(0)) conversation.addPrompt(text);
  }

  for (const entry of entries) {
    if (entry.kind === 'spend') spends.push(entry);
    else if (entry.kind === 'message') messages.push(entry.text);
    else if (entry.kind === 'call-started') started.add(entry.call_id);
    else if (entry.kind === 'result') {
      const call = conversation.calls.find(({ item, closed }) => !closed && item.call_id === entry.call_id);
      if (call) conversation.addResult(call, entry.text, entry.failed, entry.attachments);
    } else {
      closeOpenCalls();
      if (entry.waiting === undefined) addMessages();
      else messages.splice(0, messages.length - entry.waiting);
      if (entry.kind === 'history') conversation.replace(entry.items);
      else conversation.addRecorded(entry.items);
    }
  }
  closeOpenCalls();
  addMessages();
  return { conversation: conversation.items, ...totalsOf(spends) };
}
