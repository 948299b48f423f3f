import {
  promptAfterCancel,
  promptAfterCancelAmongCalls,
  promptAfterFinishedNeighbour,
  promptAfterStartedCall,
  promptAfterUnansweredApproval,
} from '../../../follow-up-scenarios.js';
import { reproduce } from '../../../reproduction.js';
import { using } from '../plain-use.js';

const wires = ['openai-responses', 'openai-chat'] as const;

await reproduce(
  using({ prompts: 2, interruption: 'abort' }),
  wires,
  {
    ...promptAfterCancel,
    alsoFails: [
      'portable/hooks/cancel-during-a-hook',
      'portable/commands/cancelled-is-not-finished',
      'sweep/everywhere-a-cancel-in-a-tool',
    ],
  },
  promptAfterCancelAmongCalls,
  promptAfterFinishedNeighbour,
  promptAfterStartedCall,
);
await reproduce(using({ prompts: 2, approval: 'unanswered' }), wires, {
  ...promptAfterUnansweredApproval,
  alsoFails: ['portable/commands/allowed-after-a-cancel', 'sweep/everywhere-a-cancel-in-an-approval'],
});
await reproduce(using({ prompts: 2, crashingHook: true }), wires, {
  ...promptAfterCancel,
  fixture: 'portable/hooks/hook-crashes',
  fault: 'a call whose hook threw got no result, and the provider refused the next prompt',
});
