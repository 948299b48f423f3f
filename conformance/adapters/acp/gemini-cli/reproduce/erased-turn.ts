import { reproduce } from '../../../acp-reproduction.js';
import { cancelErasesTurn } from '../../../acp-work-scenarios.js';

await reproduce(import.meta.url, cancelErasesTurn);
