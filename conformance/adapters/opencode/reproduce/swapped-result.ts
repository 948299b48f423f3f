import { reproduce, type Scenario } from '../../reproduction.js';
import { callTwice, idTwice } from '../../scenarios.js';
import { overMcp, use } from '../plain-use.js';

const toldOfOne = (scenario: Scenario): Scenario => ({
  ...overMcp(scenario),
  fault: 'two calls had one id, both ran, and the model was told of one',
  tool: (input) => `Written: ${JSON.stringify(input)}`,
  shows: ({ ran, told }) => ran.length === 2 && told.filter(({ kind }) => kind === 'result').length === 1,
});

await reproduce(
  use,
  ['openai-responses', 'anthropic-messages', 'openai-chat'],
  ...[idTwice, callTwice].map(toldOfOne),
);
