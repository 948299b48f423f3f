import { emptySummaryIsAccepted } from '../../scenarios/compaction.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  emptySummaryIsAccepted,
  'portable/compaction/empty-summary',
  'portable/compaction/call-in-a-summary',
]);
