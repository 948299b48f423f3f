import { reproduce } from '../../../acp-reproduction.js';
import { latin1IsDamaged } from '../../../acp-work-scenarios.js';

await reproduce(import.meta.url, latin1IsDamaged);
