import { reproduce } from '../../reproduction.js';
import { callTwice, idTwice } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['anthropic-messages'], idTwice, callTwice);
