import { reproduce, type Scenario } from '../../reproduction.js';
import { refusedFor } from '../../scenario-parts.js';
import { earlyEndBeforeFinish, earlyEndInSecondBlock, earlyEndInText } from '../../scenarios.js';
import { use } from '../plain-use.js';

const fragmentIsSent = (scenario: Scenario): Scenario => ({
  ...scenario,
  fault: 'the stream ended too soon, and the provider refused a request that ended with the fragment',
  shows: refusedFor(/prefill/),
});

await reproduce(
  use,
  ['anthropic-messages'],
  ...[earlyEndInText, earlyEndInSecondBlock, earlyEndBeforeFinish].map(fragmentIsSent),
);
