import { ALL_WIRES, reproduce } from '../../reproduction.js';
import {
  earlyEndBeforeFinish,
  earlyEndHidesCall,
  earlyEndInSecondBlock,
  earlyEndInText,
} from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ALL_WIRES, earlyEndInText);
await reproduce(use, ['openai-responses', 'anthropic-messages', 'gemini'], earlyEndHidesCall);
await reproduce(use, ['anthropic-messages'], earlyEndInSecondBlock);
await reproduce(use, ['anthropic-messages', 'openai-chat'], earlyEndBeforeFinish);
