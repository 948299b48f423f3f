import { reproduce } from '../../../acp-reproduction.js';
import { errorIsSuccess } from '../../../acp-turn-scenarios.js';

await reproduce(import.meta.url, errorIsSuccess('acp/provider-error'));
