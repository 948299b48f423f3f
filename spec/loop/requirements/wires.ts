import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const wires: Chapter = {
  name: 'wires',
  title: 'Wires',
  summary:
    'What a provider requires of a harness. Every request of every case is checked against these rules.',
  charts: [],
  capabilities: {
    'wire.openai-responses': 'Speaks the OpenAI Responses API.',
    'wire.anthropic-messages': 'Speaks the Anthropic Messages API.',
    'wire.openai-chat': 'Speaks the OpenAI Chat Completions API.',
    'wire.gemini': 'Speaks the Gemini API.',
  },
  requirements: [
    ...numbered('WIRE', '1.0', {
      1: {
        capability: 'core',
        statement: 'Every call in a request has its result, in the place where the wire wants it.',
        reason: 'The provider refuses the request, and every later one that carries the same history.',
        severity: 'wedged-conversation',
        enforcedBy: { providerRules: true },
      },
      2: {
        capability: 'core',
        statement: 'Every result in a request answers a call in it, and no call has two.',
        reason: 'The provider refuses an orphaned or doubled result.',
        severity: 'wedged-conversation',
        enforcedBy: { providerRules: true },
      },
      3: {
        capability: 'core',
        statement: 'The ids in a request are legal on its wire, and unique where the wire demands it.',
        reason: 'Models reuse ids, and an id from one provider can be illegal at another.',
        severity: 'wedged-conversation',
        enforcedBy: { providerRules: true, functions: ['callIdFor'] },
      },
      4: {
        capability: 'core',
        statement: 'Every message in a request is well formed for its wire.',
        reason: 'One empty block or broken argument in the history wedges the conversation.',
        severity: 'wedged-conversation',
        enforcedBy: { providerRules: true, functions: ['replayedArguments'] },
      },
      5: {
        capability: 'core',
        statement: 'Reasoning that is replayed is unaltered, and goes only to the provider that issued it.',
        reason: 'The provider verifies its signature.',
        severity: 'wedged-conversation',
        enforcedBy: { providerRules: true, functions: ['turns'] },
      },
      6: {
        capability: 'core',
        statement: 'Tool definitions are legal on the wire.',
        reason: 'One bad name or schema fails every request.',
        severity: 'wedged-conversation',
        enforcedBy: { providerRules: true, functions: ['legalToolName'] },
      },
      7: {
        capability: 'core',
        statement: 'A request is otherwise one that the provider accepts.',
        reason: 'A refused request does no work.',
        severity: 'wedged-conversation',
        enforcedBy: { providerRules: true },
      },
      8: {
        capability: 'core',
        statement: 'A stream is read alike wherever its chunks break, and whatever keep-alives it holds.',
        reason: 'Networks split lines and characters anywhere.',
        severity: 'wrong-result',
        enforcedBy: { host: 'It is about the bytes on a connection.' },
      },
      9: {
        capability: 'wire.openai-responses',
        statement:
          'On the Responses wire, a run asks for the given model with the given key and completes a tool round.',
        reason: 'That is what speaking the wire means.',
        severity: 'policy',
        enforcedBy: { host: 'It is about the bytes on a connection.' },
      },
      10: {
        capability: 'wire.anthropic-messages',
        statement:
          'On the Messages wire, a run asks for the given model with the given key and completes a tool round.',
        reason: 'That is what speaking the wire means.',
        severity: 'policy',
        enforcedBy: { host: 'It is about the bytes on a connection.' },
      },
      11: {
        capability: 'wire.openai-chat',
        statement:
          'On the Chat Completions wire, a run asks for the given model with the given key and completes a tool round.',
        reason: 'That is what speaking the wire means.',
        severity: 'policy',
        enforcedBy: { host: 'It is about the bytes on a connection.' },
      },
    }),
    ...numbered('WIRE', '1.1', {
      20: {
        capability: 'wire.gemini',
        statement:
          'On the Gemini wire, a run asks for the given model with the given key and completes a tool round, whether or not its calls have ids.',
        reason: 'That is what speaking the wire means.',
        severity: 'policy',
        enforcedBy: { host: 'It is about the bytes on a connection.' },
      },
    }),
  ],
};
