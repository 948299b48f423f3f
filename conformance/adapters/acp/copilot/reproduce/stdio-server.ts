import { reproduce } from '../../../acp-reproduction.js';
import { stdioServerIgnored } from '../../../acp-turn-scenarios.js';

await reproduce(import.meta.url, stdioServerIgnored);
