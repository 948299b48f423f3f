import { reproduce } from '../../reproduction.js';
import { idTwice } from '../../scenarios.js';
import { overMcp, use } from '../plain-use.js';

await reproduce(use, ['openai-responses', 'anthropic-messages', 'openai-chat'], {
  ...overMcp(idTwice),
  fault: 'two calls had one id, both ran, and the model was told of one',
  tool: (input) => `Written: ${JSON.stringify(input)}`,
  shows: ({ ran, told }) => ran.length === 2 && told.filter(({ kind }) => kind === 'result').length === 1,
});
