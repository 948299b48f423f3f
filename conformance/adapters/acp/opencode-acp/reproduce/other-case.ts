import { otherCaseRuns } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [otherCaseRuns, 'core/name-that-is-nearly-right']);
