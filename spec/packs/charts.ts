import type { Chart } from '../../schemas/generated/index.js';
import { chartOf } from '../kit/define.js';
import { invocation } from './invocation-chart.js';
import { pack } from './pack-chart.js';
import { sense } from './sense-chart.js';

export const packCharts: readonly Chart[] = [pack, invocation, sense].map(chartOf);
