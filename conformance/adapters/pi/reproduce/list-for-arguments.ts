import { reproduce } from '../../reproduction.js';
import { listForArguments, listUnderOpenSchema, textForArguments } from '../../scenarios.js';
import { useWith } from '../plain-use.js';
import { released } from '../version.js';

const use = useWith(released);

await reproduce(use, ['anthropic-messages'], listForArguments, listUnderOpenSchema);
await reproduce(use, ['anthropic-messages'], textForArguments);
