import { reproduce } from '../../../acp-reproduction.js';
import { failedCallIsCompleted } from '../../../acp-turn-scenarios.js';

await reproduce(import.meta.url, failedCallIsCompleted);
