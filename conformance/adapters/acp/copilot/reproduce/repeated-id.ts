import { repeatedIdIsSentBack } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  repeatedIdIsSentBack,
  'core/id-twice-in-one-response',
  'core/same-call-twice-under-one-id',
]);
