import { stderrBlocksServer } from '../../scenarios/mcp.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [stderrBlocksServer, 'portable/mcp-calls/flood-on-stderr']);
