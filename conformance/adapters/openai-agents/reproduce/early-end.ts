import { reproduce } from '../../reproduction.js';
import { earlyEndBeforeFinish, earlyEndInText } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-chat'], earlyEndInText);
await reproduce(use, ['openai-chat'], earlyEndBeforeFinish);
