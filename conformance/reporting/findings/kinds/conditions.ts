// What a saved case shows of its circumstances.
import type { Failure, TimelineEntry } from '../../../../schemas/generated/index.js';
import type { Condition } from './kind.js';

export const says =
  (pattern: RegExp): Condition =>
  ({ message }) =>
    pattern.test(message);

export const either =
  (...conditions: Condition[]): Condition =>
  (failure, result) =>
    conditions.some((condition) => condition(failure, result));

export const both =
  (...conditions: Condition[]): Condition =>
  (failure, result) =>
    conditions.every((condition) => condition(failure, result));

export const isOf =
  (...ids: string[]): Condition =>
  ({ requirement }) =>
    ids.includes(requirement);

export const caseCites =
  (...ids: string[]): Condition =>
  (_, { requirements }) =>
    ids.some((id) => requirements.includes(id));

export const caseIs =
  (ids: RegExp): Condition =>
  (_, { id }) =>
    ids.test(id);

export const caseShows =
  (condition: Condition): Condition =>
  (_, result) =>
    result.failures.some((failure) => condition(failure, result));

const REFUSAL = 'the provider refuses a request: ';

export const isRefusal = ({ message }: Failure): boolean => message.startsWith(REFUSAL);

/** The provider's own words, without the rule and the evidence that the scripted model adds. */
export const providerErrorIn = (failure: Failure): string | undefined =>
  isRefusal(failure)
    ? failure.message.slice(REFUSAL.length).replace(/ \[[\w-]+\/[\w-]+[ .].*$/s, '')
    : undefined;

/** The pattern holds the rule's name and, for the reports that give none, some of the provider's words. */
export const refusedFor = (pattern: RegExp): Condition => both(isRefusal, says(pattern));

/** With `last`, only the final reply of each run that was reported as completed. */
function repliesIn(timeline: readonly TimelineEntry[], which: 'any' | 'last'): string[] {
  const steps = timeline.filter(({ from, text }) => from === 'model' || text.startsWith('ends '));
  const isWanted = (index: number): boolean =>
    which === 'any' || (steps[index + 1]?.text.startsWith('ends completed') ?? true);
  return steps.filter(({ from }, index) => from === 'model' && isWanted(index)).map(({ text }) => text);
}

/** The timeline says what the model did. Where a report has left it out, the fixture's permanent id does. */
const modelDid =
  (which: 'any' | 'last', reply: RegExp, ids: RegExp): Condition =>
  (_, { id, timeline }) =>
    timeline ? repliesIn(timeline, which).some((text) => reply.test(text)) : ids.test(id);

/** A timeline gives an abnormal end of a response in brackets. */
const remark = (words: string): string => `\\[[^[]*\\b(${words})\\b[^[]*\\]$`;
const BREAKS = 'early-end|reset|stall';
export const BROKEN_FIXTURES = /early-end|reset|broken-attempt/;

export const replyWasUnfinished = modelDid(
  'any',
  new RegExp(remark(`max-tokens|content-filter|context-window|stream-error|${BREAKS}`)),
  new RegExp(`\\bcut\\b|truncat|${BROKEN_FIXTURES.source}`),
);
export const streamBroke = modelDid('any', new RegExp(remark(BREAKS)), BROKEN_FIXTURES);
export const lastStreamBroke = modelDid('last', new RegExp(remark(BREAKS)), BROKEN_FIXTURES);
export const providerFailed = modelDid(
  'last',
  new RegExp(`^(answers HTTP|refuses it)|${remark('stream-error')}`),
  /error-in|failed-response|overloaded-|provider-error|bad-key|error-after/,
);

/** Fewer calls ran than the fixture wants, which is no unwanted effect. */
export const ranTooFew = ({ check, message, expected = '', observed = '' }: Failure): boolean => {
  const count = (list: string): number => list.match(/"[^"]*"(?!:)/g)?.length ?? 0;
  return /\.ran\b/.test(check ?? message) && count(observed) < count(expected);
};

/** A fixture expects a whole course of events, so one cause fails many of its expectations. */
export const isExpectation = (failure: Failure): boolean =>
  failure.expected !== undefined ||
  /^the (model was (asked again after|(not|twice) offered)|run (ended without|never reached))/.test(
    failure.message,
  );

export const stoppedOtherwise = ({ check = '' }: Failure): boolean => /\bthen\.stop\b/.test(check);

export const endedCompleted: Condition = ({ observed }) => observed === '"completed"';

export const PROVIDER_RULES = ['WIRE-1', 'WIRE-2', 'WIRE-3', 'WIRE-4', 'WIRE-5', 'WIRE-6', 'WIRE-7'];
