import { backgroundProcessHoldsCall } from '../../scenarios/files.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [backgroundProcessHoldsCall, 'portable/commands/leaves-a-process-behind']);
