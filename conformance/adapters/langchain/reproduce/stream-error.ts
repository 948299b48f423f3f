import { reproduce } from '../../reproduction.js';
import { errorEvents, failedResponse } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-responses'], ...errorEvents, failedResponse);
await reproduce(use, ['gemini'], ...errorEvents);
