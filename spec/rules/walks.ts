import type { Walk } from '../kit/walk.js';

export const ruleWalks: readonly Walk[] = [];
