import { olderPromptComesLast } from '../../scenarios/compaction.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [olderPromptComesLast, 'portable/compaction/summary-after-failures']);
