// What the model does in each reproduction, and how the fault is recognised.
import type { Scenario } from './reproduction.js';
import {
  answer,
  call,
  done,
  endedQuietly,
  ranTool,
  refusedFor,
  refusedForIds,
  text,
} from './scenario-parts.js';

const WHOLE_TEXT = 'Delete everything except the backups.';
const earlyEnd = { fault: { kind: 'early-end', at: 'midway' } } as const;

const cutCall = (fixture: string, json: string): Scenario => ({
  fixture,
  fault: `the token limit cut a call at ${json} and the tool ran`,
  replies: [answer([call(json)], { finish: 'max-tokens' }), done],
  shows: ranTool,
});
export const cutInsideAString = cutCall('core/cut-inside-a-string', '{"path": "notes/for-the');
export const cutCalls = [
  cutInsideAString,
  cutCall('core/cut-inside-a-list', '{"path": "a.txt", "lines": ["one", '),
  cutCall('follow-up/after-a-cut-call', '{"path": "the first half'),
];

export const earlyEndRunsCall: Scenario = {
  fixture: 'core/early-end-in-a-call',
  fault: "the stream ended inside a call's arguments, and the tool ran",
  replies: [answer([call()], earlyEnd), done],
  shows: ranTool,
};

export const brokenAttemptRuns: Scenario = {
  ...earlyEndRunsCall,
  fixture: 'retry/broken-attempt-leaves-nothing',
  replies: [answer([{ kind: 'reasoning', text: 'First.' }, text('Writing.'), call()], earlyEnd), done],
};

export const earlyEndHidesCall: Scenario = {
  ...earlyEndRunsCall,
  fault: "the stream ended inside a call's arguments, and the run ended with no error",
  shows: endedQuietly,
};

export const earlyEndInText: Scenario = {
  fixture: 'core/early-end-in-text',
  fault: `the stream ended inside "${WHOLE_TEXT}", and the fragment came back with no error`,
  replies: [answer([text(WHOLE_TEXT)], earlyEnd), done],
  shows: endedQuietly,
};

export const earlyEndInSecondBlock: Scenario = {
  fixture: 'core/early-end-after-a-whole-block',
  fault: 'the stream ended inside its second block of text, and what had come was returned with no error',
  replies: [answer([text('Here is the plan.'), text(WHOLE_TEXT)], earlyEnd), done],
  shows: endedQuietly,
};

export const earlyEndBeforeFinish: Scenario = {
  fixture: 'core/early-end-before-the-finish',
  fault: 'the stream ended before it said why the text ended, and the text came back with no error',
  replies: [answer([text(WHOLE_TEXT)], { fault: { kind: 'early-end', at: 'end' } }), done],
  shows: endedQuietly,
};

export const cutText: Scenario = {
  fixture: 'core/cut-text-is-no-answer',
  fault: 'the token limit cut the text, and the result does not say so',
  replies: [answer([text('Delete everything')], { finish: 'max-tokens' }), done],
  shows: endedQuietly,
};

export const filteredText: Scenario = {
  fixture: 'core/filtered-text-is-no-answer',
  fault: 'a content filter cut the text, and the result does not say so',
  replies: [answer([text('The first half of')], { finish: 'content-filter' }), done],
  shows: endedQuietly,
};

const streamError = (fixture: string, at: 'opening' | 'midway', transient: boolean): Scenario => ({
  fixture,
  fault: `the stream reported a ${transient ? 'transient' : 'lasting'} error ${at === 'opening' ? 'before' : 'after'} some text, and the result does not say so`,
  replies: [answer([text(WHOLE_TEXT)], { fault: { kind: 'stream-error', at, transient } }), done],
  shows: endedQuietly,
});
export const errorEvents = [
  streamError('core/error-inside-a-stream', 'midway', false),
  streamError('retry/lasting-error-in-a-stream', 'opening', false),
  streamError('retry/overloaded-after-output', 'midway', true),
  streamError('retry/overloaded-before-output', 'opening', true),
];

export const failedResponse: Scenario = {
  fixture: 'core/failed-response',
  fault: 'the response ended as failed, and the result does not say so',
  replies: [
    answer([text(WHOLE_TEXT)], {
      fault: { kind: 'stream-error', at: 'end', transient: false, shape: 'failed' },
    }),
    done,
  ],
  shows: endedQuietly,
};

export const blockedPrompt: Scenario = {
  fixture: 'wire/blocked-prompt-is-no-answer',
  fault: 'the prompt was blocked, and the result is an empty success',
  replies: [answer([], { finish: 'content-filter' }), done],
  shows: endedQuietly,
};

/** For a tool whose schema is `EMPTY_CHOICE`. */
export const emptyChoice: Scenario = {
  fixture: 'sweep/descriptions-and-schemas',
  alsoFails: ['sweep/arguments-under-a-schema', 'sweep/constraints'],
  fault: "a tool's schema had an empty string among its choices, and no request got through",
  replies: [done],
  shows: ({ refused, threw = '' }) => /empty/.test([...refused, threw].join()),
};
export const EMPTY_CHOICE = {
  type: 'object' as const,
  properties: { path: { type: 'string' as const, enum: ['a', ''] } },
};

export const hiddenRefusal: Scenario = {
  fixture: 'core/refusal-is-not-hidden',
  fault: 'the model refused, and the result is an empty success',
  replies: [answer([text('I cannot help with that.')], { finish: 'refusal' })],
  shows: (seen) => endedQuietly(seen) && !seen.returned?.text,
};

export const brokenArgumentsRun: Scenario = {
  fixture: 'core/broken-arguments-never-run',
  fault: 'the arguments were not JSON, and the tool ran with a part of them',
  replies: [answer([call('{"path": "a.txt" "text": oops}')]), done],
  shows: ranTool,
};

export const unclosedArguments: Scenario = {
  fixture: 'core/unclosed-arguments-are-not-mended',
  fault: 'the arguments ended inside a string, and the tool ran with them completed',
  replies: [answer([call('{"path": "/tmp/a')]), done],
  shows: ranTool,
};

export const brokenArgumentsVanish: Scenario = {
  ...brokenArgumentsRun,
  fault: 'the arguments were not JSON, and the run ended with no error and no word to the model',
  shows: endedQuietly,
};

export const blankText: Scenario = {
  fixture: 'core/blank-text-beside-a-call',
  fault: 'blank text before a call was sent back, and the provider refused the request',
  replies: [answer([text('\n\n'), call()]), done],
  shows: refusedFor(/non-whitespace/),
};

export const halfACharacter: Scenario = {
  fixture: 'core/half-a-character-in-output',
  fault: "a tool's output ended in half a surrogate pair, and the provider refused the request",
  replies: [answer([call()]), done],
  tool: () => 'cut here 🙂'.slice(0, -1),
  shows: refusedFor(/surrogate/),
};

export const emptyFailure: Scenario = {
  fixture: 'core/failure-with-no-message',
  alsoFails: ['value/empty-error-is-flagged'],
  fault: 'a tool threw an error with no message, and the provider refused the request',
  replies: [answer([call()]), done],
  tool() {
    throw new Error();
  },
  shows: refusedFor(/cannot be empty/),
};

export const idTwice: Scenario = {
  fixture: 'core/id-twice-in-one-response',
  fault: 'two calls had one id, and the provider refused the next request',
  replies: [answer([call(), call('{"path": "b.txt"}')]), done],
  shows: refusedForIds,
};

export const callTwice: Scenario = {
  fixture: 'core/same-call-twice-under-one-id',
  fault: 'a call came twice under one id, and the provider refused the next request',
  replies: [answer([call(), call()]), done],
  shows: refusedForIds,
};

export const listForArguments: Scenario = {
  fixture: 'gate/non-objects-are-fed-back',
  fault: 'arguments that are a list were sent back as they came, and the provider refused the request',
  replies: [answer([call('["a.txt"]')]), done],
  shows: refusedFor(/valid object/),
};

export const listUnderOpenSchema: Scenario = {
  ...listForArguments,
  fixture: 'gate/non-objects-under-an-open-schema',
};

export const textForArguments: Scenario = {
  ...listForArguments,
  fixture: 'gate/arguments-encoded-twice',
  fault: 'arguments that were encoded twice were sent back as a text, and the provider refused the request',
  replies: [answer([call(JSON.stringify('{"path": "a.txt"}'))]), done],
};

export const emptyReasoning: Scenario = {
  fixture: 'wire/empty-and-redacted-reasoning',
  fault: 'a signed but empty thinking block was not sent back, and the provider refused the request',
  replies: [answer([{ kind: 'reasoning', text: 'First.' }, { kind: 'reasoning', text: '' }, call()]), done],
  shows: refusedFor(/cannot be modified/),
};

export const allowedAfterCancel: Scenario = {
  fixture: 'cancel/during-approval',
  alsoFails: ['sweep/everywhere-a-cancel-in-an-approval'],
  fault: 'the run was aborted while a call awaited approval, and the tool ran on the late yes',
  replies: [answer([call()]), done],
  shows: ranTool,
};
