import { reproduce } from '../../../acp-reproduction.js';
import { compactionForgetsCall } from '../../../acp-work-scenarios.js';

await reproduce(import.meta.url, compactionForgetsCall);
