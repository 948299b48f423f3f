import { reproduceLostResult } from '../faults.js';
import { released } from '../version.js';

await reproduceLostResult(released);
