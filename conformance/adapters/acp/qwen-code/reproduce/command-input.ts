import { commandWaitsForInput } from '../../scenarios/files.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [commandWaitsForInput, 'portable/commands/waits-for-input']);
