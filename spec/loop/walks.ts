import type { Walk } from '../kit/walk.js';

export const loopWalks: readonly Walk[] = [];
