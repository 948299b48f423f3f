import { ALL_WIRES, reproduce } from '../../../reproduction.js';
import { earlyEndHidesCall, earlyEndInSecondBlock, earlyEndInText } from '../../../scenarios.js';
import { use } from '../../plain-use.js';

await reproduce(use, ALL_WIRES, earlyEndInText, earlyEndHidesCall);
await reproduce(use, ['anthropic-messages'], earlyEndInSecondBlock);
