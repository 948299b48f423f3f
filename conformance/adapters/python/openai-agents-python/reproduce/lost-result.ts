import { lostResult, startedCallIsForgotten } from '../../../portable-scenarios.js';
import { reproduce } from '../../../reproduction.js';
import { using } from '../plain-use.js';

const wires = ['openai-responses', 'openai-chat'] as const;

await reproduce(
  using({ prompts: 2, interruption: 'abort' }),
  wires,
  lostResult('portable/mcp-calls/cancel-keeps-a-finished-result', 'a cancel'),
);
await reproduce(
  using({ prompts: 2, interruption: 'hang' }),
  wires,
  lostResult('portable/sessions/finished-call-of-a-killed-round', 'the run was given up'),
  startedCallIsForgotten,
);
