import { reproduce } from '../../reproduction.js';
import { cutText, filteredText } from '../../scenarios.js';
import { use } from '../released-use.js';

await reproduce(
  use,
  ['openai-responses'],
  cutText,
  {
    ...cutText,
    fault: 'the token limit cut a response of 20 tokens, and its usage is given as 0',
    shows: ({ returned }) => returned?.outputTokens === 0,
  },
  {
    ...filteredText,
    fault: 'a content filter cut a response of 20 tokens, and its usage is given as 0',
    shows: ({ returned }) => returned?.outputTokens === 0,
  },
);
