import { reproduce } from '../../../reproduction.js';
import { callTwice, idTwice } from '../../../scenarios.js';
import { using } from '../plain-use.js';

await reproduce(using(), ['openai-chat'], callTwice, idTwice);
