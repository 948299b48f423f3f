import { failedAttemptIsStored } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [failedAttemptIsStored, 'portable/sessions/attempts-are-not-joined']);
