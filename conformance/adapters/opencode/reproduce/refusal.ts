import { reproduce } from '../../reproduction.js';
import { hiddenRefusal } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-responses', 'openai-chat'], hiddenRefusal);
