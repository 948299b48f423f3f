import { noiseLosesServer } from '../../scenarios/mcp.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [noiseLosesServer, 'portable/mcp-calls/noise-on-stdout']);
