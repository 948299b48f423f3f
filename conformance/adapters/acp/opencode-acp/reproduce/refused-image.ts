import { promptImageIsKept } from '../../scenarios/images.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  promptImageIsKept,
  'portable/images/refused-in-a-prompt',
  'portable/images/refused-and-resumed',
  'portable/images/refused-in-a-result',
  'portable/images/wrong-label',
]);
