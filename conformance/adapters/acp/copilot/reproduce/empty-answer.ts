import { emptyAnswerIsSentBack } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  emptyAnswerIsSentBack,
  'follow-up/after-an-empty-answer',
  'portable/delegation/child-says-nothing',
]);
