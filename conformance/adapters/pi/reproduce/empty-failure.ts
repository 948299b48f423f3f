import { reproduce } from '../../reproduction.js';
import { emptyFailure } from '../../scenarios.js';
import { use } from '../released-use.js';

await reproduce(use, ['anthropic-messages'], emptyFailure);
