import { longNameIsSent } from '../../scenarios/mcp.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [longNameIsSent, 'portable/mcp-lists/long-name']);
