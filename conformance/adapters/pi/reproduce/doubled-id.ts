import { reproduce } from '../../reproduction.js';
import { callTwice, idTwice } from '../../scenarios.js';
import { use } from '../released-use.js';

await reproduce(use, ['anthropic-messages', 'openai-chat'], idTwice, callTwice);
