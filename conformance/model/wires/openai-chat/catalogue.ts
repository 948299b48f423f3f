import { QUOTED_WITHOUT_LINK, quoted, rulesOf } from '../../kit/rule.js';

export const rules = rulesOf('openai-chat', {
  callWithoutResult: {
    requirement: 'WIRE-1',
    refusedWhen: 'A call in tool_calls has no tool message before the next message of another role.',
    remedy:
      'Add a result for each call, such as an error that says that the call was interrupted. The results must follow at once.',
    evidence: quoted('BerriAI/litellm#28995', '2026-05'),
  },
  resultWithoutCall: {
    requirement: 'WIRE-2',
    refusedWhen: 'A tool message answers no call of the assistant message before it.',
    remedy: 'Remove the result, or put its call back.',
    evidence: quoted('microsoft/promptflow#3130', '2024-05'),
  },
  secondResult: {
    requirement: 'WIRE-2',
    refusedWhen: 'A call has two tool messages.',
    remedy: 'Keep one result for each call.',
    evidence: quoted('agno-agi/agno#5116'),
  },
  repeatedCallId: {
    requirement: 'WIRE-3',
    refusedWhen: 'Two calls of one message have the same id, and each is answered.',
    remedy: 'Give each call of the turn an id of its own, and change its result to match.',
    evidence: quoted('neuron-core/neuron-ai#46'),
  },
  idLength: {
    requirement: 'WIRE-3',
    refusedWhen: "A call's id is empty or has over 64 characters.",
    remedy: 'Use from 1 to 64 characters, and change the result to match.',
    evidence: quoted('jin-bo/agentao#321', '2026-09'),
  },
  emptyList: {
    requirement: 'WIRE-4',
    refusedWhen: 'messages or tool_calls is an empty list.',
    remedy: 'Send at least one message, and leave out a tool_calls that is empty.',
    evidence: QUOTED_WITHOUT_LINK,
  },
  toolCount: {
    requirement: 'WIRE-6',
    refusedWhen: 'There are over 128 tools.',
    remedy: 'Offer at most 128 tools.',
    evidence: quoted('vishalmysore/Tools4AI#16'),
    since: '1.1',
  },
});
