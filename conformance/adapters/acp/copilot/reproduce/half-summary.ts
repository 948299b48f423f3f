import { halfSummaryIsAccepted } from '../../scenarios/compaction.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [halfSummaryIsAccepted, 'portable/compaction/cancel-during-the-summary']);
