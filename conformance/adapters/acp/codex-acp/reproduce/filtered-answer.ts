import { reproduce } from '../../../acp-reproduction.js';
import { filterIsSuccess } from '../../../acp-turn-scenarios.js';

await reproduce(import.meta.url, filterIsSuccess('acp/filtered-answer'));
