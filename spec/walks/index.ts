import type { Walk } from '../kit/walk.js';
import { loopWalks } from '../loop/walks.js';
import { packWalks } from '../packs/walks.js';
import { ruleWalks } from '../rules/walks.js';

export const walks: readonly Walk[] = [...loopWalks, ...packWalks, ...ruleWalks];
