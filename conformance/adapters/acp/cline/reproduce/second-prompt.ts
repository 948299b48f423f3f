import { secondPromptEndsUnheard } from '../../scenarios/interruptions.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  secondPromptEndsUnheard,
  'portable/steering/can-still-be-cancelled',
  'portable/steering/during-a-call',
  'portable/steering/during-the-last-reply',
  'portable/steering/is-no-approval',
  'portable/steering/keeps-finished-work',
  'portable/steering/stays-in-the-conversation',
  'portable/steering/survives-a-retry',
  'portable/steering/two-messages',
]);
