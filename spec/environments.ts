import type { Walk } from './kit/environment.js';
import { loopWalks } from './loop/environments/index.js';
import { packWalks } from './packs/environments.js';
import { ruleWalks } from './rule-repair/environments.js';

export const walks: readonly Walk[] = [...loopWalks, ...packWalks, ...ruleWalks];
