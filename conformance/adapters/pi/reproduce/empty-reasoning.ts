import { reproduce } from '../../reproduction.js';
import { emptyReasoning } from '../../scenarios.js';
import { use } from '../released-use.js';

await reproduce(use, ['anthropic-messages'], emptyReasoning);
