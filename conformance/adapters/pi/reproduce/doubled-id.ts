import { reproduce } from '../../reproduction.js';
import { callTwice, idReused, idTwice } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['anthropic-messages'], idReused);
await reproduce(use, ['anthropic-messages', 'openai-chat'], idTwice, callTwice);
