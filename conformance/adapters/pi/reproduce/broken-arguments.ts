import { reproduce } from '../../reproduction.js';
import { brokenArgumentsRun } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-responses', 'anthropic-messages', 'openai-chat'], brokenArgumentsRun);
