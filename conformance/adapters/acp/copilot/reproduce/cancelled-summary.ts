import { cancelledSummaryLosesCall } from '../../scenarios/compaction.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  cancelledSummaryLosesCall,
  'portable/compaction/cancel-during-the-summary',
]);
