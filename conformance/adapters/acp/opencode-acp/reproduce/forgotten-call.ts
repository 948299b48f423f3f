import { overflowForgetsCall } from '../../scenarios/compaction.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [overflowForgetsCall, 'portable/compaction/overflow-after-a-call']);
