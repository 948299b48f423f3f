import { reproduce } from '../../../reproduction.js';
import { hiddenRefusal } from '../../../scenarios.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-chat'], hiddenRefusal);
