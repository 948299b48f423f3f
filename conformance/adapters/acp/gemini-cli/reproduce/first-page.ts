import { firstPageOnly } from '../../scenarios/mcp.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  firstPageOnly,
  'portable/mcp-lists/every-page-is-read',
  'portable/mcp-lists/empty-page-is-not-the-end',
]);
