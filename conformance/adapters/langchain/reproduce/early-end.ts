import { reproduce } from '../../reproduction.js';
import {
  brokenAttemptRuns,
  earlyEndBeforeFinish,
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
await reproduce(use, ['anthropic-messages', 'openai-chat'], earlyEndBeforeFinish);
