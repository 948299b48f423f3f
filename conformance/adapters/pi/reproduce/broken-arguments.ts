import { reproduce } from '../../reproduction.js';
import { brokenArgumentsRun, unclosedArguments } from '../../scenarios.js';
import { use } from '../released-use.js';

await reproduce(use, ['openai-responses', 'anthropic-messages', 'openai-chat'], brokenArgumentsRun);
await reproduce(use, ['openai-responses', 'openai-chat'], unclosedArguments);
