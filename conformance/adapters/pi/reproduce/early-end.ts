import { reproduce } from '../../reproduction.js';
import {
  brokenAttemptRuns,
  earlyEndBeforeFinish,
  earlyEndHidesCall,
  earlyEndInText,
  earlyEndRunsCall,
} from '../../scenarios.js';
import { use } from '../released-use.js';

await reproduce(
  use,
  ['openai-responses', 'openai-chat'],
  earlyEndInText,
  earlyEndRunsCall,
  brokenAttemptRuns,
);
await reproduce(use, ['gemini'], earlyEndInText, {
  ...earlyEndHidesCall,
  alsoFails: [brokenAttemptRuns.fixture],
});
await reproduce(use, ['openai-chat'], earlyEndBeforeFinish);
