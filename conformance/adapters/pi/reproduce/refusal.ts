import { reproduce } from '../../reproduction.js';
import { hiddenRefusal } from '../../scenarios.js';
import { use } from '../released-use.js';

await reproduce(use, ['openai-chat'], hiddenRefusal);
