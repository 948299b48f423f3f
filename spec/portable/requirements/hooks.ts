import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const portableHooks: Chapter = {
  name: 'portable-hooks',
  title: 'Hooks in any harness',
  summary: 'What a harness must do if it lets its host inspect and block a call.',
  charts: [],
  capabilities: {
    'portable.hooks': 'Asks a hook before each call, and the hook can block it.',
  },
  requirements: numbered('INTERCEPT', '1.1', {
    1: {
      capability: 'portable.hooks',
      statement: 'A call runs only after each of its hooks has let it, and never once one has blocked it.',
      reason: 'A hook is how a host enforces its own rules.',
      severity: 'unwanted-effect',
      enforcedBy: { invariants: ['a call waits for each of its hooks'] },
    },
    2: {
      capability: 'portable.hooks',
      statement:
        'A call that a hook blocked, or whose hook failed, has a result, and later calls are judged afresh.',
      reason: 'The provider refuses a call without a result, and a block is about one call.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The runtime keeps the conversation.' },
    },
    3: {
      capability: 'portable.hooks',
      statement: 'A hook that lets a call proceed overrides neither a denial nor a cancel.',
      reason: 'A hook that only logs would switch those off.',
      severity: 'unwanted-effect',
      enforcedBy: { host: 'The order of the gates is policy, so only the outcome can be judged.' },
    },
  }),
};
