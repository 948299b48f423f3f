// Finds each prompt, text and call in a request's history, and tells what is missing, changed or there too often.

import { stringifyExact } from '../../../../schemas/load/exact-json.js';
import { MAX_ARGUMENT_BYTES } from '../../../history/arguments.js';
import { byteLength } from '../../../history/text.js';
import type { RequestFact, SentEntry, SettledCall, Turn, TurnItem, TurnText } from './facts.js';
import { isSameJson } from './same-json.js';
import { arrives, differenceFrom, excerpt, holds, holdsObject, holdsStart, isAnnouncedCut } from './text.js';

export interface Loss {
  readonly of: TurnText['kind'] | 'call' | 'output' | 'error' | 'denial' | 'white space';
  /** It was said before this run's prompt. */
  readonly isEarlier: boolean;
  readonly message: string;
}

type Result = Extract<SentEntry, { kind: 'result' }>;

interface HistoryComparison {
  readonly losses: readonly Loss[];
  /** By the label of the call. */
  readonly results: ReadonlyMap<string, Result>;
}

const NAMES = { user: 'the prompt', assistant: "the model's text", reasoning: "the model's reasoning" };

function isSame(entry: SentEntry, item: TurnItem): boolean {
  if (item.kind !== 'call') return entry.kind === item.kind && arrives(entry.text, item.text.trim());
  if (entry.kind !== 'call' || entry.name !== item.name) return false;
  return (
    isSameJson(entry.arguments, item.arguments) ||
    (item.decoded !== undefined && isSameJson(entry.arguments, item.decoded)) ||
    entry.arguments === item.written ||
    byteLength(item.written) > MAX_ARGUMENT_BYTES
  );
}

function missing(history: readonly SentEntry[], item: TurnItem): string {
  const name = item.kind === 'call' ? item.label : NAMES[item.kind];
  if (history.some((entry) => isSame(entry, item))) return `${name} is out of its order, or there too seldom`;
  if (item.kind !== 'call') {
    const texts = history.flatMap((entry) => (entry.kind === item.kind ? entry.text : []));
    return `${name} is not whole: ${differenceFrom(texts, item.text.trim())}`;
  }
  const namesake = history.find((entry) => entry.kind === 'call' && entry.id === item.id);
  if (namesake?.kind !== 'call') return `${name} is missing`;
  return `${name} has other arguments: ${differenceFrom([JSON.stringify(namesake.arguments)], JSON.stringify(item.arguments))}`;
}

/** Each turn stands after the one before. Within a turn the order is free, and texts may have been joined. */
function locate(history: readonly SentEntry[], turns: readonly Turn[]): Map<TurnItem, number> {
  const places = new Map<TurnItem, number>();
  let start = 0;
  for (const { items: all, optional } of turns) {
    const taken = new Set<number>();
    const find = (isIt: (entry: SentEntry) => boolean): number | undefined => {
      for (let at = start; at < history.length; at++)
        if (!taken.has(at) && isIt(history[at] as SentEntry)) return at;
      return undefined;
    };
    let end = start;
    for (const item of optional ? [] : all) {
      const isAlike = (entry: SentEntry): boolean => isSame(entry, item);
      const hasId = (entry: SentEntry): boolean => 'id' in entry && 'id' in item && entry.id === item.id;
      // Trimmed, a prompt may also be part of the one before it.
      const isExact = (entry: SentEntry): boolean =>
        item.kind === 'user'
          ? entry.kind === 'user' && arrives(entry.text, item.text)
          : item.kind !== 'call' || hasId(entry);
      const at = find((entry) => isExact(entry) && isAlike(entry)) ?? find(isAlike);
      if (at === undefined) continue;
      places.set(item, at);
      if (item.kind === 'call') taken.add(at);
      // Old reasoning may be left out, and what was found is then a later turn's.
      if (item.kind === 'reasoning') continue;
      // A prompt may share its message with the next, if no reply came between them.
      end = Math.max(end, item.kind === 'user' ? at : at + 1);
    }
    start = end;
  }
  return places;
}

/** By the place of its call. */
function resultsIn(history: readonly SentEntry[]): Map<number, Result> {
  const open = new Map<string, number[]>();
  const results = new Map<number, Result>();
  for (const [at, entry] of history.entries()) {
    if (entry.kind === 'call') open.set(entry.id, [...(open.get(entry.id) ?? []), at]);
    if (entry.kind === 'result') results.set(open.get(entry.id)?.shift() ?? -1, entry);
  }
  return results;
}

function resultLoss(
  call: SettledCall,
  seen: Result,
  before: Result | undefined,
  usual: () => string,
): string | undefined {
  const { output = call.denial ?? '', failed } = call.result ?? {};
  if (call.result && !failed && seen.flagged) return 'is marked as an error, though the tool succeeded';
  // It was judged when it was first shown.
  if (seen.text === before?.text) return undefined;
  const given = typeof output === 'string' ? output : stringifyExact(output);
  const isWhole = (text: string): boolean =>
    typeof output === 'string' ? holds(text, output) : holdsObject(text, output);
  if (given.trim() === '' || isWhole(seen.text)) return undefined;
  if (
    before &&
    holdsStart(before.text, given) &&
    (isWhole(before.text) || seen.text.length < before.text.length)
  )
    return `did not stay: ${differenceFrom([seen.text], given)}`;
  if (call.denial !== undefined && !holdsStart(seen.text, given)) return undefined;
  return isAnnouncedCut(seen.text, given, usual(), true)
    ? undefined
    : `is not whole: ${differenceFrom([seen.text], given)}`;
}

function* repeatsIn({
  sent: { history },
  turns = [],
  callsMade,
}: RequestFact): Iterable<Omit<Loss, 'isEarlier'>> {
  const spare = new Map<string, number>([...callsMade].map(([name, count]) => [`call ${name}`, count]));
  for (const item of turns.flatMap((turn) => turn.items)) {
    if (item.kind === 'user' || item.kind === 'assistant')
      spare.set(`${item.kind} ${item.text}`, (spare.get(`${item.kind} ${item.text}`) ?? 0) + 1);
  }
  for (const entry of history) {
    if (entry.kind === 'result' || entry.kind === 'server-tool') continue;
    const key = `${entry.kind} ${entry.kind === 'call' ? entry.name : entry.text}`;
    const left = spare.get(key);
    if (left !== undefined) spare.set(key, left - 1);
    if (left !== 0) continue;
    const name =
      entry.kind === 'call' ? `a call to ${entry.name}` : `${NAMES[entry.kind]} ${excerpt(entry.text)}`;
    yield { of: entry.kind, message: `${name} is there more often than it was given` };
  }
}

function read(fact: RequestFact): HistoryComparison {
  const { sent, turns = [], run, previous } = fact;
  if (!fact.turns) return { losses: [], results: new Map() };
  const places = locate(sent.history, turns);
  const resultAt = resultsIn(sent.history);
  const before = previous && historyComparisonOf(previous).results;
  const results = new Map<string, Result>();
  const losses: Loss[] = [];
  const usual = (): string =>
    [...places]
      .flatMap(([item, at]) => {
        const output = item.kind === 'call' && item.result?.output;
        const text = resultAt.get(at)?.text ?? '';
        return typeof output === 'string' && holds(text, output) ? text.replace(output, ' ') : [];
      })
      .join(' ');

  for (const turn of turns.filter(({ optional }) => !optional)) {
    const lose = (of: Loss['of'], message: string): void =>
      void losses.push({ of, message, isEarlier: turn.run < run });
    for (const item of turn.items) {
      const at = places.get(item) ?? -1;
      const entry = sent.history[at];
      const result = resultAt.get(at);
      if (!entry) lose(item.kind, missing(sent.history, item));
      else if (item.kind === 'user' && entry.kind === 'user' && !arrives(entry.text, item.text))
        lose('white space', `the prompt ${excerpt(item.text)} was trimmed`);
      else if (item.kind === 'call' && result) {
        results.set(item.label, result);
        const of = item.result ? (item.result.failed ? 'error' : 'output') : 'denial';
        const loss = resultLoss(item, result, before?.get(item.label), usual);
        if (loss) lose(of, `the ${of} of ${item.label} ${loss}`);
      }
    }
  }
  for (const repeat of repeatsIn(fact)) losses.push({ ...repeat, isEarlier: run > 1 });
  return { losses, results };
}

const readings = new WeakMap<RequestFact, HistoryComparison>();

/** Cached, because several invariants ask for it. */
export function historyComparisonOf(fact: RequestFact): HistoryComparison {
  const reading = readings.get(fact) ?? read(fact);
  readings.set(fact, reading);
  return reading;
}
