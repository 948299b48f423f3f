import type { Chart } from '../../schemas/generated/index.js';

export const ruleCharts: readonly Chart[] = [];
