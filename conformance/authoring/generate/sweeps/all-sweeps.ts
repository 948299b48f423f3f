import type { LoopFixture } from '../../../../schemas/generated/index.js';
import { approvalSweeps } from './approval-sweeps.js';
import { budgetSweeps } from './budget-sweeps.js';
import { conversationSweeps } from './conversation-sweeps.js';
import { endingSweeps } from './ending-sweeps.js';
import { lengthSweeps } from './length-sweeps.js';
import { valueSweeps } from './value-sweeps.js';

export const allSweeps: readonly LoopFixture[] = [
  ...valueSweeps,
  ...lengthSweeps,
  ...endingSweeps,
  ...budgetSweeps,
  ...approvalSweeps,
  ...conversationSweeps,
];
