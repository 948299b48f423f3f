import { reproduce } from '../../reproduction.js';
import { earlyEndHidesCall, earlyEndInText } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-responses', 'anthropic-messages', 'openai-chat'], earlyEndInText);
await reproduce(use, ['openai-responses', 'anthropic-messages'], earlyEndHidesCall);
