import { killedCommandIsCompleted } from '../../scenarios/files.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [killedCommandIsCompleted, 'portable/commands/cancelled-is-not-finished']);
