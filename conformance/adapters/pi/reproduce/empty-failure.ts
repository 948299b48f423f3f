import { reproduce } from '../../reproduction.js';
import { emptyFailure } from '../../scenarios.js';
import { useWith } from '../plain-use.js';
import { released } from '../version.js';

const use = useWith(released);

await reproduce(use, ['anthropic-messages'], emptyFailure);
