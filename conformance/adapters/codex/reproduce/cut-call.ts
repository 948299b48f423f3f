import { reproduce } from '../../reproduction.js';
import { cutButParsable } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-responses'], cutButParsable);
