import { reproduce } from '../../../reproduction.js';
import { earlyEndBeforeFinish, earlyEndInText, earlyEndRunsCall } from '../../../scenarios.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-responses', 'openai-chat'], earlyEndInText, earlyEndRunsCall);
await reproduce(using(), ['openai-chat'], earlyEndBeforeFinish);
