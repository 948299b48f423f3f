import { reproduce } from '../../reproduction.js';
import { earlyEndHidesCall, earlyEndInSecondBlock, earlyEndInText } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-responses', 'anthropic-messages', 'openai-chat'], earlyEndInText);
await reproduce(use, ['openai-responses', 'anthropic-messages'], earlyEndHidesCall);
await reproduce(use, ['anthropic-messages'], earlyEndInSecondBlock);
