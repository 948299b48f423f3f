import { reproduce } from '../../../reproduction.js';
import { emptyFailure } from '../../../scenarios.js';
import { useWith } from '../../plain-use.js';
import { current } from '../version.js';

await reproduce(useWith(current), ['anthropic-messages'], emptyFailure);
