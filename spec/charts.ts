import type { Chart } from '../schemas/generated/index.js';
import { createSpec, type Spec } from './kit/step.js';
import { loopCharts } from './loop/charts/index.js';
import { packCharts } from './packs/charts.js';
import { ruleCharts } from './rule-repair/charts.js';

export const charts: readonly Chart[] = [...loopCharts, ...packCharts, ...ruleCharts];

/** The charts as they are written. `createSpec` makes another from altered ones. */
export const spec: Spec = createSpec(charts);
