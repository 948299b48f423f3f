import { reproduce, type Scenario } from '../../reproduction.js';
import { callTwice, idTwice } from '../../scenarios.js';
import { useWith } from '../plain-use.js';

const oneIsCalledCancelled = (scenario: Scenario): Scenario => ({
  ...scenario,
  fault: 'two calls had one id, both ran, and the model was told that one was cancelled',
  shows: ({ ran, told }) =>
    ran.length === 2 && told.some((entry) => entry.kind === 'result' && entry.text.includes('cancelled')),
});

// It is a race: the second call must be made while the first is still running.
await reproduce(useWith(2000), ['openai-responses'], ...[idTwice, callTwice].map(oneIsCalledCancelled));
