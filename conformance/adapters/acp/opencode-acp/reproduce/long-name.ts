import { reproduce } from '../../../acp-reproduction.js';
import { longName } from '../../../acp-turn-scenarios.js';

await reproduce(import.meta.url, longName);
