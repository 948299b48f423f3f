import { collidingNames } from '../../scenarios/mcp.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [collidingNames, 'portable/mcp-lists/names-that-collide']);
