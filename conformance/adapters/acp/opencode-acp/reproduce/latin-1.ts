import { latin1IsDamaged } from '../../scenarios/files.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [latin1IsDamaged, 'portable/files/latin-1-is-kept']);
