import { reproduce } from '../../reproduction.js';
import { listForArguments, listUnderOpenSchema, textForArguments } from '../../scenarios.js';
import { use } from '../released-use.js';

await reproduce(use, ['anthropic-messages'], listForArguments, listUnderOpenSchema);
await reproduce(use, ['anthropic-messages'], textForArguments);
