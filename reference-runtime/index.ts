export type { Item, Limits, RateCard, RunEvent, Stop, Timing, Usage } from '../schemas/generated/index.js';
export type {
  ApprovalRequest,
  Approver,
  Hook,
  HookRequest,
  RunOptions,
  RunOutcome,
  Tool,
  ToolContext,
} from './loop/options.js';
export { run } from './loop/run.js';
