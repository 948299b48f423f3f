import type { Chart } from '../../schemas/generated/index.js';
import { approval } from '../charts/approval.js';
import { batch } from '../charts/batch.js';
import { child } from '../charts/child.js';
import { compaction } from '../charts/compaction.js';
import { delegation } from '../charts/delegation.js';
import { hooks } from '../charts/hooks.js';
import { loop } from '../charts/loop.js';
import { request } from '../charts/request.js';
import { toolCall } from '../charts/tool-call.js';
import { chartOf } from '../kit/define.js';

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
