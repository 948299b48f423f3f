import { earlyCancelIsNotAnswered } from '../../scenarios/interruptions.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [earlyCancelIsNotAnswered, 'acp/cancel-straight-after-the-prompt']);
