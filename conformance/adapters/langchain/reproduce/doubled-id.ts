import { reproduce } from '../../reproduction.js';
import { endedQuietly, ranTool } from '../../scenario-parts.js';
import { callTwice, idTwice } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['anthropic-messages', 'openai-chat'], idTwice, callTwice);
await reproduce(use, ['gemini'], {
  ...idTwice,
  alsoFails: [callTwice.fixture],
  fault: 'two calls had one id, neither ran, and the run ended with no error',
  shows: (seen) => endedQuietly(seen) && !ranTool(seen),
});
