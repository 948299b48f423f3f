import { reproduce } from '../../../acp-reproduction.js';
import { imageAsText } from '../../../acp-turn-scenarios.js';

await reproduce(import.meta.url, imageAsText);
