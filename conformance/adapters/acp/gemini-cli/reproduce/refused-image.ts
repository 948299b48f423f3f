import { resultImageIsKept } from '../../scenarios/images.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [resultImageIsKept, 'portable/images/refused-in-a-result']);
