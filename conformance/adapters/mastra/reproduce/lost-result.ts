import { lostResult, startedCallIsForgotten } from '../../portable-scenarios.js';
import { reproduce } from '../../reproduction.js';
import { using } from '../plain-use.js';

await reproduce(
  using({ prompts: 2, interruption: 'hang' }),
  ['openai-chat'],
  lostResult('portable/sessions/finished-call-of-a-killed-round', 'the run was given up'),
  startedCallIsForgotten,
);
