import { reproduce } from '../../../acp-reproduction.js';
import { endlessCompaction } from '../../../acp-work-scenarios.js';

await reproduce(import.meta.url, endlessCompaction('portable/compaction/overflow-that-never-ends'));
