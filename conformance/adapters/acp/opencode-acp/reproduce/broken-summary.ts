import { brokenSummaryIsAccepted } from '../../scenarios/compaction.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [brokenSummaryIsAccepted, 'portable/compaction/broken-off-summary']);
