import { reproduce } from '../../../acp-reproduction.js';
import { fragmentIsSentBack } from '../../../acp-turn-scenarios.js';

await reproduce(import.meta.url, fragmentIsSentBack('core/early-end-in-text'));
