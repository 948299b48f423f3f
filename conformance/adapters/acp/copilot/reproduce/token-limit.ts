import { reproduce } from '../../../acp-reproduction.js';
import { tokenLimitIsSuccess } from '../../../acp-turn-scenarios.js';

await reproduce(import.meta.url, tokenLimitIsSuccess('acp/token-limit'));
