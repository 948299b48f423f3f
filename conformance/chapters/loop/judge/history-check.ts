// Checks the requests of a runtime that follows the charts against the functions of spec/history. Wording is left free.
import { isDeepStrictEqual } from 'node:util';
import type { Item } from '../../../../schemas/generated/index.js';
import { MAX_ARGUMENT_BYTES, parseArguments, replayedArguments } from '../../../../spec/history/arguments.js';
import { foldEnd, foldHistory } from '../../../../spec/history/compaction.js';
import { resultIndex } from '../../../../spec/history/results.js';
import { byteLength } from '../../../../spec/history/text.js';
import type { ModelRequest } from '../../../model/kit/exchange.js';
import type { Finding } from '../../kit/driver.js';
import { type Exchange, exchangesOf, type RunRecord } from '../case/observation.js';

/** The history of a request, as the spec's functions read one. Arguments are as JSON would write them again. */
export function itemsOf({ history }: ModelRequest): Item[] {
  return history.flatMap((entry): Item | [] => {
    if (entry.kind === 'user') return { kind: 'user', text: entry.text };
    if (entry.kind === 'assistant') return { kind: 'text', text: entry.text };
    if (entry.kind === 'call')
      return {
        kind: 'call',
        call_id: entry.id,
        name: entry.name,
        arguments: JSON.stringify(entry.arguments),
      };
    if (entry.kind !== 'result') return [];
    return { kind: 'result', call_id: entry.id, text: entry.text, failed: entry.flagged === true };
  });
}

/** `items` is the history of the request that came after this exchange. */
function turnFindings({ calls: made }: Exchange, items: readonly Item[]): Finding[] {
  const calls = items.filter((item) => item.kind === 'call').slice(-made.length);
  // The turn may have been dropped whole, as that of a broken stream is. The replay judges that.
  if (
    !isDeepStrictEqual(
      calls.map(({ name }) => name),
      made.map(({ name }) => name),
    )
  )
    return [];
  const findings: Finding[] = [];
  const positions = new Map(calls.map(({ call_id }, position) => [call_id, position]));
  const results = items.filter((item) => item.kind === 'result').slice(-made.length);
  const isInPlace = (id: string, index: number): boolean =>
    resultIndex(results.slice(0, index), positions, positions.get(id) ?? 0) === index;
  if (positions.size === calls.length && !results.every(({ call_id }, index) => isInPlace(call_id, index)))
    findings.push({
      requirement: 'BATCH-3',
      message: 'the results of a turn are not in the order of its calls',
    });
  for (const [position, call] of made.entries()) {
    const shown = calls[position]?.arguments ?? '';
    const isKept = replayedArguments(call) === call.arguments;
    // Through JSON on both sides, which has one spelling for each number.
    if (isKept && !isDeepStrictEqual(parseArguments(shown), parseArguments(JSON.stringify(call.value))))
      findings.push({
        requirement: 'LOOP-18',
        message: `${call.label} is shown to the model with other arguments`,
      });
    if (!isKept && byteLength(shown) > MAX_ARGUMENT_BYTES)
      findings.push({
        requirement: 'GATE-2',
        message: `${call.label} is replayed with its oversized arguments`,
      });
  }
  return findings;
}

/** The first prompt survives the strongest compaction that the spec allows, so it must be in every later request. */
function compactionFindings(before: readonly Item[], after: readonly Item[]): Finding[] {
  const [first] = foldHistory(before, foldEnd(before, Infinity), '');
  // A wire may join the summary to the prompt.
  const isKept =
    first?.kind !== 'user' || after.some((item) => item.kind === 'user' && item.text.includes(first.text));
  return isKept
    ? []
    : [{ requirement: 'COMPACT-3', message: 'the first prompt is no longer in the conversation' }];
}

export function historyFindings(record: RunRecord): Finding[] {
  const newest = new Map<string | undefined, Exchange>();
  const opening = new Map<string | undefined, Item[]>();
  return exchangesOf(record).flatMap((exchange) => {
    const { request, child } = exchange;
    const earlier = newest.get(child);
    const overflowed = earlier?.reply.kind === 'rejection' && earlier.reply.overflow;
    const isSummary =
      request.history.length === 1 &&
      request.tools.length === 0 &&
      (record.setup.context_window || overflowed);
    if (request.violations.length > 0 || isSummary) return [];
    const items = itemsOf(request);
    newest.set(child, exchange);
    // After an overflow even the first prompt may be cut (RECOVER-2).
    if (!earlier || overflowed) opening.set(child, items);
    const wasAnswered = earlier?.reply.kind === 'answer' && !earlier.reply.fault && earlier.calls.length > 0;
    return [
      ...(wasAnswered ? turnFindings(earlier, items) : []),
      ...compactionFindings(opening.get(child) ?? [], items),
    ];
  });
}
