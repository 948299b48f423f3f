import { reproduce } from '../../reproduction.js';
import { earlyEndInSecondBlock, earlyEndInText, earlyEndRunsCall } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(
  use,
  ['openai-responses', 'anthropic-messages', 'openai-chat'],
  earlyEndInText,
  earlyEndRunsCall,
);
await reproduce(use, ['anthropic-messages'], earlyEndInSecondBlock);
