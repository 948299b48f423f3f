import { imageAsText } from '../../scenarios/images.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  imageAsText,
  'portable/mcp-calls/image-is-not-text',
  'portable/images/among-other-results',
  'portable/images/from-a-host-tool',
  'portable/images/in-a-result',
  'portable/images/refused-in-a-result',
]);
