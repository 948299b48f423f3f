import { neverCompacts } from '../../scenarios/compaction.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  neverCompacts,
  'portable/compaction/long-conversation-goes-on',
  'portable/sessions/compacted-stays-compacted',
]);
