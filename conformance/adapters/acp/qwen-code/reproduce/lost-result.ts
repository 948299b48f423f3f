import { finishedResultIsLost } from '../../scenarios/interruptions.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [finishedResultIsLost, 'portable/sessions/finished-call-of-a-killed-round']);
