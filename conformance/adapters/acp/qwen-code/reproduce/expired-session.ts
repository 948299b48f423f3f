import { expiredSessionIsKept } from '../../scenarios/mcp.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [expiredSessionIsKept, 'portable/mcp-calls/session-expires']);
