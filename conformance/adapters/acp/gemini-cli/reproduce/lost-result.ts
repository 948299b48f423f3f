import { cancelLosesResult } from '../../scenarios/interruptions.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  cancelLosesResult,
  'portable/mcp-calls/cancel-keeps-a-finished-result',
  'follow-up/cancel-keeps-a-finished-neighbour',
]);
