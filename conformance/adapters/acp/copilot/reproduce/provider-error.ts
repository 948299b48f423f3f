import {
  badKeyIsSuccess,
  errorIsSuccess,
  overflowIsSuccess,
  streamErrorIsSuccess,
} from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(
  import.meta.url,
  [
    errorIsSuccess,
    'acp/provider-error',
    'core/error-after-a-tool-round',
    'follow-up/after-a-failure',
    'follow-up/unanswered-prompt-stays',
  ],
  [badKeyIsSuccess, 'core/bad-key'],
  [overflowIsSuccess, 'core/overflow-ends', 'portable/compaction/overflow-that-never-ends'],
  [streamErrorIsSuccess, 'core/error-inside-a-stream'],
);
