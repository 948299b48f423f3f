import { reproduce } from '../../reproduction.js';
import { cutCalls } from '../../scenarios.js';
import { use } from '../released-use.js';

await reproduce(use, ['openai-responses', 'anthropic-messages', 'openai-chat'], ...cutCalls);
