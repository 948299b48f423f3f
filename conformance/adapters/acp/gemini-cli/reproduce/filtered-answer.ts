import { filterIsSuccess, refusalIsSuccess } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(
  import.meta.url,
  [filterIsSuccess, 'acp/filtered-answer'],
  [refusalIsSuccess, 'core/refusal-is-not-hidden'],
);
