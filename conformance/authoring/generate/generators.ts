import type { Generator } from './generator.js';
import { loopGenerator } from './loop.js';
import { packGenerators } from './packs.js';
import { ruleGenerators } from './rule-repair.js';

export const generators: readonly Generator[] = [loopGenerator, ...packGenerators, ...ruleGenerators];
