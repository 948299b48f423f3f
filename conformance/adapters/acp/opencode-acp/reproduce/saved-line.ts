import { savedLineIsLost } from '../../scenarios/files.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [savedLineIsLost, 'portable/files/saved-during-the-approval']);
