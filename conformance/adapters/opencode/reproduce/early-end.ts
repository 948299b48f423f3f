import { reproduce } from '../../reproduction.js';
import { earlyEndInText } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['anthropic-messages'], {
  ...earlyEndInText,
  fault: 'the stream ended inside the text, and the provider refused a request that ended with the fragment',
  shows: ({ refused }) => refused.some((message) => message.includes('prefill')),
});
