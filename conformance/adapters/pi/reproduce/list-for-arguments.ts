import { reproduce } from '../../reproduction.js';
import { listForArguments, listUnderOpenSchema } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['anthropic-messages'], listForArguments, listUnderOpenSchema);
