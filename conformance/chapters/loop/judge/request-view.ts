// A request to the model, in the terms of a fixture's `expect`.
import { isDeepStrictEqual } from 'node:util';
import type { RequestPattern, RunParams } from '../../../../schemas/generated/index.js';
import type { HistoryEntry, ModelRequest } from '../../../model/kit/exchange.js';
import { parseOr } from '../../../model/kit/inspection.js';
import { UNOBSERVABLE } from '../../kit/pattern.js';
import type { Exchange, MadeCall } from '../case/observation.js';

type CallEntry = Extract<HistoryEntry, { kind: 'call' }>;
type ResultEntry = Extract<HistoryEntry, { kind: 'result' }>;
interface Pair {
  readonly call: CallEntry;
  result?: ResultEntry;
}

function pairsIn(history: readonly HistoryEntry[]): Pair[] {
  const pairs: Pair[] = [];
  for (const entry of history) {
    if (entry.kind === 'call') pairs.push({ call: entry });
    const open = entry.kind === 'result' && pairs.find(({ call, result }) => !result && call.id === entry.id);
    if (open) open.result = entry;
  }
  return pairs;
}

/** Whether the start of what the tool returned is in the text, as it is or inside JSON. */
function carriesOutput({ returned }: MadeCall, text: string): boolean {
  if (!returned || returned.failed) return false;
  if (typeof returned.output !== 'string') return true;
  const start = [...returned.output.slice(0, 400)].slice(0, 200).join('').trim();
  return text.includes(start) || text.includes(JSON.stringify(start).slice(1, -1));
}

/** A runtime may rename an id or replace broken arguments, so each call is found by the closest match. */
function resultsOf(
  calls: readonly MadeCall[],
  history: readonly HistoryEntry[],
  ownTools: readonly string[],
  historyBefore: readonly HistoryEntry[] = [],
): unknown[] {
  const unclaimed = new Set(pairsIn(history).slice(-calls.length));
  const found = new Map<MadeCall, Pair>();
  const sameArguments = (made: MadeCall, call: CallEntry): boolean =>
    isDeepStrictEqual(made.value === undefined ? made.arguments : made.value, call.arguments);
  const comparisons: ((made: MadeCall, call: CallEntry) => boolean)[] = [
    (made, call) => made.id === call.id && sameArguments(made, call),
    (made, call) => made.name === call.name && sameArguments(made, call),
    (made, call) => made.id === call.id,
    (made, call) =>
      made.name === call.name && !historyBefore.some((old) => old.kind === 'call' && old.id === call.id),
  ];
  for (const isAlike of comparisons) {
    for (const made of calls) {
      const pair = found.has(made) ? undefined : [...unclaimed].find(({ call }) => isAlike(made, call));
      if (pair && unclaimed.delete(pair)) found.set(made, pair);
    }
  }
  return calls.map((made) => {
    const result = found.get(made)?.result;
    if (!result) return undefined;
    const { text, flagged } = result;
    // Only for the runner's own tools is it known what success looks like.
    const failed = ownTools.includes(made.means.name)
      ? flagged === true || !carriesOutput(made, text)
      : (flagged ?? UNOBSERVABLE);
    return { tool: made.name, text, failed, flagged: flagged ?? UNOBSERVABLE };
  });
}

function entryView(entry: HistoryEntry, pairs: readonly Pair[]): object {
  if (entry.kind === 'call')
    return {
      kind: 'call',
      tool: entry.name,
      arguments: entry.arguments,
      text: JSON.stringify(entry.arguments),
    };
  if (entry.kind !== 'result') return { text: '', ...entry };
  return { kind: 'result', tool: pairs.find(({ result }) => result === entry)?.call.name, text: entry.text };
}

/** Compares text, because a cache also misses when keys change their order. */
function rewrittenParts(before: ModelRequest, request: ModelRequest): string[] {
  const start = { ...request, history: request.history.slice(0, before.history.length) };
  return (['tools', 'instructions', 'history'] as const).filter(
    (part) => JSON.stringify(start[part]) !== JSON.stringify(before[part]),
  );
}

/** `earlier` holds the exchanges of the case before this one. Each view is built only if a fixture asks for it. */
export function requestViews(
  { request, at }: Pick<Exchange, 'request' | 'at'>,
  earlier: readonly Exchange[],
  params: RunParams,
): Record<keyof RequestPattern, () => unknown> {
  const { history, tools } = request;
  const previous = earlier.at(-1);
  const textsOf = (kind: string): string[] =>
    history.flatMap((entry) => (entry.kind === kind && 'text' in entry ? entry.text : []));
  const entries = (): object[] => {
    const pairs = pairsIn(history);
    return history.map((entry) => entryView(entry, pairs));
  };
  return {
    results() {
      const caller = earlier.findLast((exchange) => exchange.calls.length > 0);
      return resultsOf(
        caller?.calls ?? [],
        history,
        params.tools?.map(({ name }) => name) ?? [],
        caller?.request.history,
      );
    },
    history: entries,
    last: () => entries().at(-1),
    text: () =>
      entries()
        .map((entry) => ('text' in entry ? entry.text : ''))
        .join('\n'),
    prompts: () => textsOf('user'),
    reasoning: () => textsOf('reasoning'),
    instructions: () => request.instructions,
    tools: () => tools.map(({ name }) => name),
    definitions: () => Object.fromEntries(tools.map(({ name, ...definition }) => [name, definition])),
    forced_tool: () => request.forcedTool,
    max_output_tokens: () => request.maxOutputTokens,
    model: () => request.model,
    authorized: () => request.credential?.secret === params.model.api_key,
    headers: () => request.headers,
    body: () => parseOr(request.text, undefined),
    rewritten: () => (previous ? rewrittenParts(previous.request, request) : []),
    repeats: () => isDeepStrictEqual(history, previous?.request.history),
    waited_ms: () => previous && Math.ceil(at - previous.at),
  };
}
