import { cancelledSummaryIsAccepted } from '../../scenarios/compaction.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  cancelledSummaryIsAccepted,
  'portable/compaction/cancel-during-the-summary',
]);
