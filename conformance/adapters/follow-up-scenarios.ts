// Scenarios whose fault shows in a later prompt of the conversation.
import type { WireName } from '../../schemas/generated/index.js';
import type { Scenario } from './reproduction.js';
import { answer, call, done, refusedFor, refusedForIds } from './scenario-parts.js';
import { cutInsideAString } from './scenarios.js';

export const promptAfterEmptyAnswer: Scenario = {
  fixture: 'follow-up/after-an-empty-answer',
  fault: 'an empty answer stayed in the conversation, and the provider refused the next prompt',
  replies: [answer([]), done],
  shows: refusedFor(/non-empty content|must not be empty/),
};

export const promptAfterCutCall: Scenario = {
  ...cutInsideAString,
  fixture: 'follow-up/after-a-cut-call',
  fault: 'a call that the token limit cut got no result, and the provider refused the next prompt',
  shows: refusedFor(/without `tool_result`/),
};

export const promptAfterCancel: Scenario = {
  fixture: 'follow-up/after-cancel-in-a-tool',
  fault: 'a call that was running at an abort got no result, and the provider refused the next prompt',
  replies: [answer([call()]), done],
  shows: refusedFor(
    /without `tool_result`|No tool output|must be followed by tool messages|number of function response parts/,
  ),
};

export const promptAfterStartedCall: Scenario = {
  ...promptAfterCancel,
  fixture: 'follow-up/started-call-is-not-called-unrun',
};

export const promptAfterCancelAmongCalls: Scenario = {
  ...promptAfterCancel,
  fixture: 'follow-up/after-cancel-among-calls',
  replies: [answer([call('{"path": "a.txt"}', 'call_0'), call('{"path": "b.txt"}', 'call_1')]), done],
};

export const promptAfterFinishedNeighbour: Scenario = {
  ...promptAfterCancelAmongCalls,
  fixture: 'follow-up/cancel-keeps-a-finished-neighbour',
};

export const promptAfterUnansweredApproval: Scenario = {
  ...promptAfterCancel,
  fixture: 'follow-up/after-cancel-in-an-approval',
  fault: 'a call whose approval was never answered got no result, and the provider refused the next prompt',
};

export const otherProvider = (wire: WireName): WireName =>
  wire === 'anthropic-messages' ? 'openai-responses' : 'anthropic-messages';

const idsAbroad = (fixture: string, what: string, one: string, other: string): Scenario => ({
  fixture,
  fault: `calls had ${what}, and the other provider refused the next prompt`,
  replies: [answer([call('{"path": "a.txt"}', one), call('{"path": "b.txt"}', other)]), done, done],
  shows: refusedForIds,
});
export const punctuatedIds = idsAbroad(
  'follow-up/ids-illegal-on-another-wire',
  'ids that differ only in punctuation',
  'functions.write:0',
  'functions.write.0',
);
export const longIds = idsAbroad(
  'follow-up/ids-too-long-for-another-wire',
  'ids of over 64 characters',
  'a'.repeat(68),
  'b'.repeat(68),
);
