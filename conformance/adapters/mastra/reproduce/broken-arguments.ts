import { reproduce } from '../../reproduction.js';
import { answer, call, done, ranTool } from '../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-responses', 'openai-chat'], {
  fixture: 'core/unclosed-arguments-are-not-mended',
  fault: 'the arguments ended in a comma and so were not JSON, and the tool ran with a guess at them',
  replies: [answer([call('{"path": "a.txt",}')]), done],
  shows: ranTool,
});
await reproduce(
  using({ schema: { type: 'object' } }),
  ['openai-responses', 'anthropic-messages', 'openai-chat'],
  {
    fixture: 'gate/non-objects-under-an-open-schema',
    fault: 'the arguments were a list, and the tool ran',
    replies: [answer([call('["a.txt"]')]), done],
    shows: ranTool,
  },
);
