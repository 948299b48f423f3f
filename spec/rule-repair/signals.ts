// What the rule charts ask of the world.
import type { RuleRepair } from '../../schemas/generated/index.js';

type Nothing = Record<never, never>;

export const TASK_TOOLS = [
  'harness_rules_list',
  'harness_rules_read',
  'harness_rules_search',
  'harness_rule_status',
] as const;

export interface TaskCallEffects {
  'read-rules': Nothing;
  'refuse-call': Nothing;
}

export interface NoticeEffects {
  'count-evidence': Nothing;
  'remember-alert': { suppressed: number };
  recover: Nothing;
  'journal-notice': { severity: string };
  'post-notice': { severity: string };
  'capture-case': Nothing;
  'trip-breaker': Nothing;
}

export type RepairRefusal = 'has-candidate' | 'not-own-candidate' | 'wrong-citation';

export interface EpisodeEffects {
  'run-agent': Nothing;
  'add-candidate': Nothing;
  'suppress-proposal': Nothing;
  'refuse-move': { cause: RepairRefusal };
  'close-notices': { resolution: string };
  'count-attempt': Nothing;
  'end-episode': { status: RuleRepair['status'] | null };
}

export interface RuleEffects {
  'replay-cases': Nothing;
  'tally-trial': Nothing;
  'record-standing': { status: 'candidate' | 'active' | 'retired'; reason: string; replay_attempts: number };
  'leave-rule': Nothing;
}
