import { reproduce } from '../../reproduction.js';
import { brokenAttemptRuns, earlyEndInText, earlyEndRunsCall } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(
  use,
  ['openai-responses', 'openai-chat'],
  earlyEndInText,
  earlyEndRunsCall,
  brokenAttemptRuns,
);
