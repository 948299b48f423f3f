import { repetitionErasesPrompt } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [repetitionErasesPrompt, 'core/long-answer']);
