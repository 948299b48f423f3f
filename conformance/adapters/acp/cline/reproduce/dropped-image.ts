import { promptImageIsDropped } from '../../scenarios/images.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  promptImageIsDropped,
  'portable/images/in-a-prompt',
  'portable/images/damaged',
  'portable/images/refused-and-resumed',
  'portable/images/refused-in-a-prompt',
]);
