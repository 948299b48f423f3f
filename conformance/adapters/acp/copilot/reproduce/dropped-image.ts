import { damagedImageIsDropped, resultImageIsDropped } from '../../scenarios/images.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(
  import.meta.url,
  [
    resultImageIsDropped,
    'portable/images/among-other-results',
    'portable/images/from-a-host-tool',
    'portable/images/in-a-result',
    'portable/images/refused-in-a-result',
  ],
  [damagedImageIsDropped, 'portable/images/damaged'],
);
