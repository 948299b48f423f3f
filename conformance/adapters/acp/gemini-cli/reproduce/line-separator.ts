import { separatorLosesSession } from '../../scenarios/interruptions.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [separatorLosesSession, 'portable/sessions/odd-characters']);
