import { reproduce } from '../../../acp-reproduction.js';
import { lineEndsChange } from '../../../acp-work-scenarios.js';

await reproduce(import.meta.url, lineEndsChange);
