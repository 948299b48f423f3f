import { reproduce } from '../../reproduction.js';
import {
  brokenAttemptRuns,
  earlyEndHidesCall,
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
await reproduce(use, ['gemini'], earlyEndInText, {
  ...earlyEndHidesCall,
  alsoFails: [brokenAttemptRuns.fixture],
});
await reproduce(use, ['anthropic-messages'], earlyEndInSecondBlock);
