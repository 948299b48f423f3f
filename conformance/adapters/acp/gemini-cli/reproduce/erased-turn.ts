import { cancelErasesTurn } from '../../scenarios/interruptions.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [cancelErasesTurn, 'follow-up/cancel-keeps-finished-rounds']);
