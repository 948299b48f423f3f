import type { Chart } from '../../schemas/generated/index.js';
import { chartOf } from '../kit/define.js';
import { episode } from './episode-chart.js';
import { notice } from './notice-chart.js';
import { rule } from './rule-chart.js';
import { taskCall } from './task-call-chart.js';

export const ruleCharts: readonly Chart[] = [taskCall, notice, episode, rule].map(chartOf);
