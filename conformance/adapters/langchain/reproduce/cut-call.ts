import { reproduce } from '../../reproduction.js';
import { cutButParsable, cutInsideAList, cutInsideAString } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(
  use,
  ['openai-responses', 'anthropic-messages', 'openai-chat'],
  cutButParsable,
  cutInsideAString,
  cutInsideAList,
);
