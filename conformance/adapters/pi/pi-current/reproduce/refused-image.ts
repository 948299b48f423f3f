import { refusedImage } from '../../../mcp-scenarios.js';
import { ALL_WIRES, reproduce } from '../../../reproduction.js';
import { afterAnImage } from '../../faults.js';
import { current } from '../version.js';

await reproduce(
  afterAnImage(current),
  ALL_WIRES,
  refusedImage('wrong-label', 'refused-and-resumed', 'refused-in-a-result'),
);
