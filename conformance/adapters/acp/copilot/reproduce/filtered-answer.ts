import { filteredTextIsSuccess, filterIsSuccess, refusalIsHidden } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(
  import.meta.url,
  [filterIsSuccess, 'acp/filtered-answer'],
  [filteredTextIsSuccess, 'core/filtered-text-is-no-answer'],
  [refusalIsHidden, 'core/refusal-is-not-hidden'],
);
