import type { Chart } from '../../schemas/generated/index.js';
import { chartOf } from '../kit/define.js';
import { createSpec, type Spec } from '../kit/step.js';
import { approval } from './approval.js';
import { batch } from './batch.js';
import { compaction } from './compaction.js';
import { hooks } from './hooks.js';
import { loop } from './loop.js';
import { request } from './request.js';
import { toolCall } from './tool-call.js';

export const charts: readonly Chart[] = [loop, request, compaction, batch, toolCall, approval, hooks].map(
  chartOf,
);

/** The charts as they are written. `createSpec` makes another from altered ones. */
export const spec: Spec = createSpec(charts);
