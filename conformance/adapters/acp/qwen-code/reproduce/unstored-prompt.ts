import { promptAtSummaryIsNotStored } from '../../scenarios/compaction.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [promptAtSummaryIsNotStored, 'portable/sessions/compacted-stays-compacted']);
