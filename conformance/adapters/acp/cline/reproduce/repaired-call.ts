import { brokenCallRuns, cutCallRuns, unclosedCallRuns } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(
  import.meta.url,
  [cutCallRuns, 'core/cut-inside-a-list'],
  [brokenCallRuns, 'core/broken-arguments-never-run'],
  [unclosedCallRuns, 'core/unclosed-arguments-are-not-mended'],
);
