import { reproduce } from '../../reproduction.js';
import { emptyFailure } from '../../scenarios.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['anthropic-messages'], emptyFailure);
