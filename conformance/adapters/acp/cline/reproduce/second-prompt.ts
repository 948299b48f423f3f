import { reproduce } from '../../../acp-reproduction.js';
import { secondPromptEndsUnheard } from '../../../acp-turn-scenarios.js';

await reproduce(import.meta.url, secondPromptEndsUnheard);
