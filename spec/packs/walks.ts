import type { Walk } from '../kit/walk.js';

export const packWalks: readonly Walk[] = [];
