import { failedCallIsCompleted } from '../../scenarios/mcp.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [failedCallIsCompleted, 'acp/failed-call-is-not-completed']);
