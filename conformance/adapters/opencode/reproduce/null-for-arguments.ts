import { reproduce } from '../../reproduction.js';
import { answer, call, done, ranTool } from '../../scenario-parts.js';
import { overMcp, use } from '../plain-use.js';

const nullForArguments = overMcp({
  fixture: 'gate/non-objects-are-fed-back',
  fault: 'the arguments were null, and the tool ran with none',
  replies: [answer([call('null')]), done],
  shows: ranTool,
});

await reproduce(use, ['openai-responses', 'anthropic-messages', 'openai-chat'], nullForArguments, {
  ...nullForArguments,
  fixture: 'gate/non-objects-under-an-open-schema',
});
