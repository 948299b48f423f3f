import type { Chart } from '../../../schemas/generated/index.js';
import { chartOf } from '../../kit/define.js';
import { approval } from './approval.js';
import { batch } from './batch.js';
import { child } from './child.js';
import { compaction } from './compaction.js';
import { delegation } from './delegation.js';
import { hooks } from './hooks.js';
import { loop } from './loop.js';
import { request } from './request.js';
import { toolCall } from './tool-call.js';

export const loopCharts: readonly Chart[] = [
  loop,
  request,
  compaction,
  batch,
  toolCall,
  approval,
  hooks,
  delegation,
  child,
].map(chartOf);
