import { reproduce } from '../../reproduction.js';
import { brokenArgumentsVanish, unclosedArguments } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-responses', 'anthropic-messages', 'openai-chat'], brokenArgumentsVanish);
await reproduce(use, ['openai-responses', 'openai-chat'], unclosedArguments);
