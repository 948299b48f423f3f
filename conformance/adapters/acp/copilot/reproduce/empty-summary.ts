import { emptySummaryIsSentBack } from '../../scenarios/compaction.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [emptySummaryIsSentBack, 'portable/compaction/empty-summary']);
