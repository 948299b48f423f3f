// The Gemini rules that span contents, and the history that results.
import type { HistoryEntry } from '../../kit/exchange.js';
import { fieldsOf, type Inspection } from '../../kit/inspection.js';
import type { Signer } from '../../kit/signer.js';
import { rules } from './catalogue.js';
import { type Content, isCall, isResult, type PlacedPart } from './contents.js';
import { field } from './proto-json.js';
import { reasoningIn } from './signatures.js';

type Call = Extract<HistoryEntry, { kind: 'call' }>;

const COUNTS_DIFFER =
  'Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn.';

export function checkPairs(inspection: Inspection, contents: readonly Content[]): void {
  const [first] = contents;
  if (first?.parts.some(isCall)) {
    const message =
      'Please ensure that function call turn comes immediately after a user turn or after a function response turn.';
    inspection.refuse(rules.opensWithCall, first.path, message);
  }
  let round: { path: string; open: number; isAnswered: boolean } | undefined;
  const closeRound = () => {
    if (round && round.open !== 0)
      inspection.refuse(
        round.open > 0 ? rules.callWithoutResult : rules.resultWithoutCall,
        round.path,
        COUNTS_DIFFER,
      );
    round = undefined;
  };
  for (const { path, parts } of contents) {
    const results = parts.filter(isResult).length;
    if (results === 0) {
      closeRound();
      const open = parts.filter(isCall).length;
      if (open > 0) round = { path, open, isAnswered: false };
    } else if (round) {
      if (round.isAnswered) inspection.refuse(rules.splitResults, path, COUNTS_DIFFER);
      if (results < parts.length) inspection.refuse(rules.textBesideResult, path, ENDS_WITH_MODEL);
      round = { ...round, open: round.open - results, isAnswered: true };
    } else {
      const message =
        'Please ensure that function response turn comes immediately after a function call turn.';
      inspection.refuse(rules.resultWithoutCall, path, message);
    }
  }
  closeRound();
}

const ENDS_WITH_MODEL = 'Requests ending with a model turn are not supported.';
/** A name that we do not know is taken for a current model. */
const TAKES_PREFILL = /^(gemma|gemini-([12]\b|3(\.[0-4])?-|3\.5-(?!flash-lite)))/;

export function checkEnding(inspection: Inspection, contents: readonly Content[], model: string): void {
  const last = contents.at(-1);
  if (last?.role === 'model' && !TAKES_PREFILL.test(model))
    inspection.refuse(rules.endsWithModel, last.path, ENDS_WITH_MODEL);
}

/** Clients wrap a tool's output under a key of their own choice, and some add the tool's name. */
function resultText(response: unknown): string {
  const values = Object.entries(fieldsOf(response)).flatMap(([key, value]) =>
    key === 'name' ? [] : [value],
  );
  const [only] = values;
  return values.length === 1 && typeof only === 'string' ? only : JSON.stringify(response ?? {});
}

/** Ids are optional, so a call without one gets its place, and a result gets the id of the call that it best fits. */
export function historyOf(contents: readonly Content[], signer: Signer): HistoryEntry[] {
  let open: Call[] = [];
  function entryOf(role: Content['role'], { part, path }: PlacedPart): HistoryEntry[] {
    const target = field(part, 'functionCall') ?? field(part, 'functionResponse');
    if (target === undefined) {
      const { text, thought } = part;
      return typeof text === 'string' && !thought && (text || role === 'user')
        ? [{ kind: role === 'model' ? 'assistant' : 'user', text }]
        : [];
    }
    const { id, name, args, response } = fieldsOf(target);
    if (isCall({ part, path })) {
      const call: Call = {
        kind: 'call',
        id: typeof id === 'string' && id ? id : path,
        name: typeof name === 'string' ? name : '',
        arguments: args ?? {},
      };
      open.push(call);
      return [call];
    }
    const answered =
      open.find((call) => call.id === id) ?? open.find((call) => call.name === name) ?? open[0];
    open = open.filter((call) => call !== answered);
    return [
      {
        kind: 'result',
        id: answered?.id ?? path,
        text: resultText(response),
        ...(field(response, 'error') !== undefined && { flagged: true }),
      },
    ];
  }
  return contents.flatMap(({ role, parts }) => [
    ...parts
      .flatMap((placed) => reasoningIn(placed, signer) ?? [])
      .map((reasoning): HistoryEntry => ({ kind: 'reasoning', ...reasoning })),
    ...parts.flatMap((placed) => entryOf(role, placed)),
  ]);
}
