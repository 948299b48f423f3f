import { reproduceLostResult } from '../../faults.js';
import { current } from '../version.js';

await reproduceLostResult(current);
