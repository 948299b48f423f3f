import { reproduce } from '../../reproduction.js';
import { earlyEndInText } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-chat'], earlyEndInText);
