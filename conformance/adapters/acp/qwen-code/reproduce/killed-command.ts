import { reproduce } from '../../../acp-reproduction.js';
import { killedCommandCompleted } from '../../../acp-work-scenarios.js';

await reproduce(import.meta.url, killedCommandCompleted);
