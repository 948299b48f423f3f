import { reproduce } from '../../../reproduction.js';
import { earlyEndInText } from '../../../scenarios.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-chat'], earlyEndInText);
