import { ALL_WIRES, reproduce } from '../../reproduction.js';
import { answer, call, done, ranTool } from '../../scenario-parts.js';
import { abortingIn } from '../plain-cancel.js';

await reproduce(abortingIn('tool'), ALL_WIRES, {
  fixture: 'sweep/everywhere-a-cancel-in-a-tool',
  fault: 'the run was cancelled during the first of two calls, and the second then started',
  replies: [answer([call(), call('{"path": "b.txt"}', 'call_1')]), done],
  shows: ranTool,
});
