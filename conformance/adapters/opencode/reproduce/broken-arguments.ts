import { reproduce } from '../../reproduction.js';
import { answer, call, done } from '../../scenario-parts.js';
import { unclosedArguments } from '../../scenarios.js';
import { overMcp, use } from '../plain-use.js';

await reproduce(
  use,
  ['openai-chat'],
  overMcp({
    ...unclosedArguments,
    fault: 'the arguments were two objects in a row, and the tool ran with the first',
    replies: [answer([call('{"a": 1}{"a": 2}')]), done],
  }),
);
