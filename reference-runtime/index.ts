export type {
  Item,
  JournalEntry,
  Limits,
  MemoryRecord,
  NamedAgent,
  RateCard,
  RunEvent,
  Skill,
  Stop,
  Timing,
  Usage,
} from '../schemas/generated/index.js';
export * from './agent/index.js';
export { type ReplayedJournal, replayJournal } from './loop/journal.js';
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
export { Steering } from './loop/steering.js';
export * from './packs/index.js';
export * from './rule-repair/index.js';
export * from './tools/index.js';
export * from './tools/shell/index.js';
