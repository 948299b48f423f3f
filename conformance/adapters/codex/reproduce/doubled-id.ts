import { reproduce } from '../../reproduction.js';
import { idTwice } from '../../scenarios.js';
import { useWith } from '../plain-use.js';

// It is a race: the second call must be made while the first is still running.
await reproduce(useWith(2000), ['openai-responses'], {
  ...idTwice,
  fault: 'two calls had one id, both ran, and the model was told that one was cancelled',
  shows: ({ ran, told }) =>
    ran.length === 2 && told.some((entry) => entry.kind === 'result' && entry.text.includes('cancelled')),
});
