import { documentAsText } from '../../scenarios/images.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [documentAsText, 'portable/images/document-in-a-prompt']);
