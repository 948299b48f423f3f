import { reproduce } from '../../../reproduction.js';
import { failedResponse } from '../../../scenarios.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-responses'], failedResponse);
