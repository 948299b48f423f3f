import { reproduce } from '../../reproduction.js';
import { halfACharacter } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['anthropic-messages'], halfACharacter);
