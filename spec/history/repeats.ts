// Whether the model is making the same calls over and over, with the same results.
import type { CallItem, Item, ResultItem } from '../../schemas/generated/index.js';
import { digestOf } from '../../schemas/load/canonical.js';
import { parseArguments, replayedArguments } from './arguments.js';
import { elidedText } from './compaction.js';
import { isFromModel } from './turns.js';

type WrittenCall = Pick<CallItem, 'name' | 'arguments'>;

/** The calls and results of the turn that ends before `end`, and where it starts. */
function turnBefore(
  items: readonly Item[],
  end: number,
): { start: number; calls: CallItem[]; results: ResultItem[] } {
  let start = end;
  while (start > 0 && !isFromModel(items[start - 1])) start--;
  while (isFromModel(items[start - 1])) start--;
  const turn = items.slice(start, end);
  return {
    start,
    calls: turn.filter((item) => item.kind === 'call'),
    results: turn.filter((item) => item.kind === 'result'),
  };
}

/** Ids, spacing and the order of keys make no difference. */
const digestOfCalls = (calls: readonly WrittenCall[]): string =>
  digestOf(calls.map((call) => [call.name, parseArguments(replayedArguments(call))]));

/** RECOVER-6, RECOVER-7, RECOVER-8: the last two turns made these same calls, and got the same results. */
export function repeatsAgain(items: readonly Item[], calls: readonly WrittenCall[]): boolean {
  const last = turnBefore(items, items.length);
  const earlier = turnBefore(items, last.start);
  // Of a result that compaction has elided, only the size is left to compare.
  const isAsBefore = ({ text }: ResultItem, index: number): boolean =>
    text === earlier.results[index]?.text || elidedText(text) === earlier.results[index]?.text;
  return (
    calls.length > 0 &&
    last.results.every(isAsBefore) &&
    [last, earlier].every((turn) => digestOfCalls(turn.calls) === digestOfCalls(calls))
  );
}
