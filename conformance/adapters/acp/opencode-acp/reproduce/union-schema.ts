import { unionSchemaIsSent } from '../../scenarios/mcp.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [unionSchemaIsSent, 'portable/mcp-lists/schema-that-is-a-union']);
