import { reproduce } from '../../reproduction.js';
import { answer, done, ranTool } from '../../scenario-parts.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-responses', 'anthropic-messages', 'openai-chat'], {
  fixture: 'core/name-that-is-nearly-right',
  fault: 'the model called host_WRITE, which was not offered, and host_write ran',
  replies: [answer([{ kind: 'call', id: 'call_0', name: 'host_WRITE', arguments: '{}' }]), done],
  shows: ranTool,
});
