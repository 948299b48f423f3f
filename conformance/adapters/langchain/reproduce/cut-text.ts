import { reproduce } from '../../reproduction.js';
import { cutText, filteredText } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-chat'], cutText, filteredText);
