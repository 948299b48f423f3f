import { stderrBlocksStart } from '../../scenarios/mcp.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [stderrBlocksStart, 'portable/mcp-calls/flood-on-stderr']);
