import { brokenOffSummary, emptySummary, failedSummary } from '../../../portable-scenarios.js';
import { reproduce } from '../../../reproduction.js';
import { using } from '../plain-use.js';

await reproduce(
  using({ prompts: 3, summariseAt: 80_000 }),
  ['openai-responses', 'openai-chat'],
  brokenOffSummary,
  emptySummary,
  failedSummary,
);
