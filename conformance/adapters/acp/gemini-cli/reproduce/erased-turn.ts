import { cancelErasesTurn } from '../../scenarios/interruptions.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  cancelErasesTurn,
  'follow-up/cancel-keeps-finished-rounds',
  'portable/commands/cancel-keeps-a-finished-command',
  'follow-up/after-cancel-in-reasoning',
]);
