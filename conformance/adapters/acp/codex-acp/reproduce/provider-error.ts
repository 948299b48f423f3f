import { errorIsSuccess, overflowIsSuccess, streamErrorIsSuccess } from '../../scenarios/replies.js';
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
  [overflowIsSuccess, 'core/overflow-ends', 'portable/compaction/overflow-that-never-ends'],
  [streamErrorIsSuccess, 'core/failed-response', 'core/nested-error-inside-a-stream'],
);
