import { reproduce } from '../../../reproduction.js';
import { cutText, filteredText } from '../../../scenarios.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-responses', 'openai-chat'], cutText, filteredText);
