import { reproduce } from '../../reproduction.js';
import { cutButParsable } from '../../scenarios.js';
import { overMcp, use } from '../plain-use.js';

await reproduce(use, ['anthropic-messages', 'openai-chat'], overMcp(cutButParsable));
