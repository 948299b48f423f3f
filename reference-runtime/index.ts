export type { Item, Limits, RateCard, RunEvent, Stop, Timing, Usage } from '../schemas/generated/index.js';
export * from './context/index.js';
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
export * from './packs/index.js';
export * from './rules/index.js';
export * from './sessions/index.js';
export * from './shell/index.js';
export * from './tools/index.js';
