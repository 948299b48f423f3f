import { pingIsTakenForResult } from '../../scenarios/mcp.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  pingIsTakenForResult,
  'portable/mcp-calls/ping-during-a-call',
  'portable/mcp-calls/unknown-request',
]);
