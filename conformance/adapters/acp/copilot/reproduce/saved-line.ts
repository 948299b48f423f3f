import { reproduce } from '../../../acp-reproduction.js';
import { savedLineIsLost } from '../../../acp-work-scenarios.js';

await reproduce(import.meta.url, savedLineIsLost);
