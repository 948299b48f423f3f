import { reproduce } from '../../../reproduction.js';
import { unencodableOutput } from '../../kit/scenarios.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-responses', 'openai-chat'], unencodableOutput);
