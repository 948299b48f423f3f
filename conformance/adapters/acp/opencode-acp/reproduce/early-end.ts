import { fragmentIsSentBack } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [fragmentIsSentBack, 'core/early-end-in-text']);
