import type { Generator } from './generator.js';
import { loopGenerator } from './loop.js';

export const generators: readonly Generator[] = [loopGenerator];
