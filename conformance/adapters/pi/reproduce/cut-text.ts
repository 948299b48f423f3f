import { reproduce } from '../../reproduction.js';
import { cutText } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-responses'], cutText);
