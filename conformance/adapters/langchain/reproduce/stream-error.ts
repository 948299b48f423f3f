import { reproduce } from '../../reproduction.js';
import { errorEvent, failedResponse } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-responses'], errorEvent, failedResponse);
