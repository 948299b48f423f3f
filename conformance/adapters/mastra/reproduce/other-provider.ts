import { longIds } from '../../follow-up-scenarios.js';
import { reproduce } from '../../reproduction.js';
import { using } from '../plain-use.js';

await reproduce(using({ prompts: 2, changesProvider: true }), ['anthropic-messages'], longIds);
