import { reproduce } from '../../../acp-reproduction.js';
import { neverCompacts } from '../../../acp-work-scenarios.js';

await reproduce(import.meta.url, neverCompacts('portable/compaction/long-conversation-goes-on'));
