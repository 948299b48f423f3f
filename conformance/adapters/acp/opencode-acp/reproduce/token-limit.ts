import { tokenLimitIsSuccess } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [tokenLimitIsSuccess, 'acp/token-limit', 'core/cut-text-is-no-answer']);
