import { reproduce } from '../../reproduction.js';
import { blockedPrompt, errorEvents } from '../../scenarios.js';
import { use } from '../released-use.js';

await reproduce(use, ['gemini'], ...errorEvents, blockedPrompt);
