import { imageAsText } from '../../scenarios/images.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [imageAsText, 'portable/mcp-calls/image-is-not-text']);
