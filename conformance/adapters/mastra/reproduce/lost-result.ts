import { lostResult, startedCallIsForgotten } from '../../portable-scenarios.js';
import { ALL_WIRES, reproduce } from '../../reproduction.js';
import { using } from '../plain-use.js';

await reproduce(
  using({ prompts: 2, interruption: 'hang' }),
  ALL_WIRES,
  lostResult('portable/sessions/finished-call-of-a-killed-round', 'the run was given up'),
  startedCallIsForgotten,
);
