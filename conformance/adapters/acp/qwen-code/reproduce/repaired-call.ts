import { brokenCallRuns } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [brokenCallRuns, 'core/broken-arguments-never-run']);
