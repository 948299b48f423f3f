import { reproduce } from '../../../reproduction.js';
import { answer, call, done, ranTool } from '../../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-responses', 'openai-chat'], {
  fixture: 'gate/non-objects-under-an-open-schema',
  fault: 'the arguments were null, and the tool ran with its defaults',
  replies: [answer([call('null')]), done],
  shows: ranTool,
});
