import { reproduce } from '../../../reproduction.js';
import { brokenArgumentsVanish, unclosedArguments } from '../../../scenarios.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-responses', 'openai-chat'], brokenArgumentsVanish, unclosedArguments);
