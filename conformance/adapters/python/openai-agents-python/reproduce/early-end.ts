import { reproduce } from '../../../reproduction.js';
import { earlyEndBeforeFinish, earlyEndInText } from '../../../scenarios.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-chat'], earlyEndInText);
await reproduce(using(), ['openai-chat'], earlyEndBeforeFinish);
