import { serversAreShared } from '../../scenarios/mcp.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [serversAreShared, 'acp/servers-stay-in-their-session']);
