import { callInSummaryRuns } from '../../scenarios/compaction.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [callInSummaryRuns, 'portable/compaction/call-in-a-summary']);
