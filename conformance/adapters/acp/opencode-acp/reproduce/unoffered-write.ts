import { reproduce } from '../../../acp-reproduction.js';
import { unofferedWrite } from '../../../acp-work-scenarios.js';

await reproduce(import.meta.url, unofferedWrite);
