import { reproduce } from '../../../acp-reproduction.js';
import { serverOfAnotherSession } from '../../../acp-turn-scenarios.js';

await reproduce(import.meta.url, serverOfAnotherSession);
