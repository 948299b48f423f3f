import { compactionNeverEnds } from '../../scenarios/compaction.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  compactionNeverEnds,
  'portable/compaction/overflow-that-never-ends',
  'core/overflow-ends',
]);
