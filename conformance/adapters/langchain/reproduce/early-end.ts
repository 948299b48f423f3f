import { reproduce } from '../../reproduction.js';
import {
  brokenAttemptRuns,
  earlyEndInSecondBlock,
  earlyEndInText,
  earlyEndRunsCall,
} from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(
  use,
  ['openai-responses', 'anthropic-messages', 'openai-chat'],
  earlyEndInText,
  earlyEndRunsCall,
  brokenAttemptRuns,
);
await reproduce(use, ['anthropic-messages'], earlyEndInSecondBlock);
