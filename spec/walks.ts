import type { Walk } from './kit/walk.js';
import { loopWalks } from './loop/walks/index.js';
import { packWalks } from './packs/walks.js';
import { ruleWalks } from './rule-repair/walks.js';

export const walks: readonly Walk[] = [...loopWalks, ...packWalks, ...ruleWalks];
