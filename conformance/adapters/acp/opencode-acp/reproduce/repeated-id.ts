import { reusedIdLosesResult } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  reusedIdLosesResult,
  'core/id-twice-in-one-response',
  'core/same-call-twice-under-one-id',
]);
