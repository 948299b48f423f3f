import { reproduce } from '../../../acp-reproduction.js';
import { collidingNames } from '../../../acp-turn-scenarios.js';

await reproduce(import.meta.url, collidingNames);
