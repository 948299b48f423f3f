import { reproduce } from '../../../acp-reproduction.js';
import { finishedResultIsLost } from '../../../acp-work-scenarios.js';

await reproduce(import.meta.url, finishedResultIsLost);
