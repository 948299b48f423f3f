import { refusedImage } from '../../mcp-scenarios.js';
import { ALL_WIRES, reproduce } from '../../reproduction.js';
import { afterAnImage } from '../faults.js';
import { released } from '../version.js';

await reproduce(
  afterAnImage(released),
  ALL_WIRES,
  refusedImage('damaged', 'too-wide', 'wrong-label', 'refused-and-resumed'),
);
