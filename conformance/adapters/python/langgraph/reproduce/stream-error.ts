import { reproduce } from '../../../reproduction.js';
import { errorEvents, failedResponse } from '../../../scenarios.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-responses'], ...errorEvents.slice(0, 1), failedResponse);
