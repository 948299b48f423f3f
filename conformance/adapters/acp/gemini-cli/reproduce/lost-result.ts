import { reproduce } from '../../../acp-reproduction.js';
import { cancelLosesResult } from '../../../acp-work-scenarios.js';

await reproduce(import.meta.url, cancelLosesResult);
