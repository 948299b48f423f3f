import { type Command, Option } from 'commander';
import type { AgentSettings } from '../../agent/settings.js';
import type { RunExtension } from './index.js';

export interface RuleFlags extends AgentSettings {
  readonly rules?: string;
  readonly verifier?: string;
  readonly confineVerifier?: boolean;
  readonly repairModel?: string;
  readonly judgeModel?: string;
  readonly observeOnly?: boolean;
  readonly pack?: readonly string[];
  readonly shellAllowUrl?: readonly string[];
  readonly quiet?: boolean;
  readonly json?: boolean;
}

export const repairModelOption = (): Option =>
  new Option('--repair-model <provider/model>', 'proposes rules (default: HARNESS_REPAIR_MODEL)');

export const rulesExtension: RunExtension = {
  addOptions(command: Command) {
    command
      .optionsGroup('Rule repair:')
      .option('--rules <dir>', 'offer the rules in this folder, and learn from failures')
      .option('--verifier <command>', 'grades the workspace after each prompt, such as "npm test"')
      .option('--confine-verifier', 'run it in the sandbox, with no network and a read-only workspace')
      .addOption(repairModelOption())
      .option('--judge-model <provider/model>', 'also grades completion and coherence')
      .option('--observe-only', 'score and journal, and change no rule');
  },
  async contribute(context) {
    const { rules, verifier, repairModel, judgeModel, observeOnly }: RuleFlags = context.settings;
    if ([rules, verifier, repairModel, judgeModel, observeOnly].every((flag) => flag === undefined))
      return undefined;
    return (await import('./rules-learning.js')).ruleContribution(context);
  },
};
