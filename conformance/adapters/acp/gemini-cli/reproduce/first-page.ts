import { reproduce } from '../../../acp-reproduction.js';
import { firstPageOnly } from '../../../acp-turn-scenarios.js';

await reproduce(import.meta.url, firstPageOnly('portable/mcp-lists/every-page-is-read'));
