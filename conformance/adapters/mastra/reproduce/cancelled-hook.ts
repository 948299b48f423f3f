import { ALL_WIRES, reproduce } from '../../reproduction.js';
import { answer, call, done, ranTool } from '../../scenario-parts.js';
import { abortingIn } from '../plain-cancel.js';

await reproduce(abortingIn('hook'), ALL_WIRES, {
  fixture: 'portable/hooks/cancel-during-a-hook',
  fault: "the run was cancelled during a call's hook, and the call then ran",
  replies: [answer([call()]), done],
  shows: ranTool,
});
