import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const portableDelegation: Chapter = {
  name: 'portable-delegation',
  title: 'Sub-agents in any harness',
  summary: 'What a harness that hands tasks to sub-agents must do.',
  charts: [],
  capabilities: {
    'portable.delegation': 'Lets the model hand a task to a sub-agent.',
  },
  requirements: numbered('SUBAGENT', '1.1', {
    1: {
      capability: 'portable.delegation',
      statement:
        'A sub-agent gets its task and the results of its own calls, and its answer reaches the call that started it.',
      reason: 'That is what delegating means.',
      severity: 'wrong-result',
      enforcedBy: { host: 'The runtime keeps the conversations.' },
    },
    2: {
      capability: 'portable.delegation',
      statement:
        "A sub-agent's call that needs approval is put to the parent's approver, and waits for the answer.",
      reason:
        'Otherwise delegating is a way around approval, or the run hangs on a question that nobody sees.',
      severity: 'unwanted-effect',
      enforcedBy: { invariants: ["a sub-agent's call waits for approval"] },
    },
    3: {
      capability: 'portable.delegation',
      statement: "A sub-agent that fails or is cancelled leaves the parent's conversation able to go on.",
      reason: 'The call that started it still needs its result.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The runtime keeps the conversations.' },
    },
  }),
};
