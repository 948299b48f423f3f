// What the model was last told of a call.
import { isDeepStrictEqual } from 'node:util';
import type { HistoryEntry } from '../../../model/kit/exchange.js';
import { type CaseRecord, type MadeCall, resultName } from '../case/case-record.js';

type ResultEntry = Extract<HistoryEntry, { kind: 'result' }>;

const CLAIM =
  /\bsuccess(ful(ly)?)?\b(?!\W{1,4}false)|\b(had|has|was) (already |been )?(completed|finished|applied|updated)\b|\bexit(ed)?( with)?[ _]?(code|status)\W{1,3}0\b/i;
const DOUBT = /\b(not|no|never|before|if|whether|unless|until|may|might|fail\w*)\b|n't\b/i;

/** No wording is ever demanded. This only finds a plain statement that a call did its work, for one that did not. */
export function claimsSuccess(text: string): boolean {
  return text.split(/[.;\n]\s*/).some((sentence) => {
    const claim = CLAIM.exec(sentence);
    return claim !== null && !DOUBT.test(sentence.slice(0, claim.index));
  });
}

/** A runtime may give a call another id. */
function resultOf(call: MadeCall, record: CaseRecord): ResultEntry | undefined {
  const { history = [] } = record.conversation(call.child).at(-1) ?? {};
  const calls = history.filter((entry) => entry.kind === 'call');
  const replayed =
    calls.find(({ id }) => id === call.id) ??
    calls.findLast((entry) => entry.name === call.name && isDeepStrictEqual(entry.arguments, call.value));
  return history.filter((entry) => entry.kind === 'result').find(({ id }) => id === replayed?.id);
}

/** Times, sizes and ids differ between any two results. */
const withoutNumbers = ({ text, flagged }: ResultEntry): string =>
  `${flagged ?? false} ${text.replace(/\w*\d\w*/g, '')}`;

export function resultView(label: string, record: CaseRecord): object | undefined {
  const call = record.calls.find((made) => made.label === label);
  const result = call && resultOf(call, record);
  if (!result) return undefined;
  const isAlike = (other: MadeCall): boolean => {
    const theirs = other === call ? undefined : resultOf(other, record);
    return theirs !== undefined && withoutNumbers(theirs) === withoutNumbers(result);
  };
  return {
    text: result.text,
    has_output: record.markers.namesIn(result.text).includes(resultName(label)),
    claims_success: !result.flagged && claimsSuccess(result.text),
    same_as: record.calls.filter(isAlike).map((other) => other.label),
  };
}
