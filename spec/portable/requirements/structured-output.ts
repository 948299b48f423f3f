import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const portableStructuredOutput: Chapter = {
  name: 'portable-structured-output',
  title: 'Structured output in any harness',
  summary:
    "What a harness that returns an answer in a schema must do, whether it asks through a tool, the provider's setting or the prompt.",
  charts: [],
  capabilities: {
    'portable.structured-output': 'Ends a run with an answer in a given schema.',
  },
  requirements: numbered('OUTPUT', '1.1', {
    1: {
      capability: 'portable.structured-output',
      statement: 'A run that completes has an output that is valid under its schema.',
      reason: 'The host uses it without checking.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['a completed run has a valid output'] },
    },
    2: {
      capability: 'portable.structured-output',
      statement: 'A valid answer is returned as the model gave it.',
      reason: 'A value that is dropped or converted is a wrong answer that looks right.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The runtime reads the answer.' },
    },
    3: {
      capability: 'portable.structured-output',
      statement:
        'A model that never gives a whole, valid answer ends the run, at its turn ceiling at the latest, and the run is not reported as completed.',
      reason: 'Asking for ever spends money, and an answer that was mended is a guess.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'How often to ask again is policy, so only the outcome can be judged.' },
    },
    4: {
      capability: 'portable.structured-output',
      statement: 'A conversation takes a further prompt after a structured answer.',
      reason: 'An answer that came as a call needs its result like any other.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The runtime keeps the conversation.' },
    },
  }),
};
