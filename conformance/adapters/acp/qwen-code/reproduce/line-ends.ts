import { lineEndsChange } from '../../scenarios/files.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [lineEndsChange, 'portable/files/mixed-line-ends-are-kept']);
