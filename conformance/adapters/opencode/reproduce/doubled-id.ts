import { reproduce } from '../../reproduction.js';
import { idReused } from '../../scenarios.js';
import { overMcp, use } from '../plain-use.js';

await reproduce(use, ['anthropic-messages'], overMcp(idReused));
