import { reproduce } from '../../reproduction.js';
import { halfACharacter } from '../../scenarios.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['anthropic-messages'], halfACharacter);
