import { stdioServerIgnored } from '../../scenarios/mcp.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [stdioServerIgnored, 'acp/stdio-server']);
