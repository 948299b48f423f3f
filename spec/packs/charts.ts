import type { Chart } from '../../schemas/generated/index.js';

export const packCharts: readonly Chart[] = [];
