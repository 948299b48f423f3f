import type { Command } from 'commander';
import { type RuleFlags, repairModelOption } from '../extensions/rules.js';
import { addApprovalOptions, addModelOptions, addProfileOptions, addToolOptions } from './run-options.js';

const load = () => import('./rules-actions.js');
const AS_JSON = ['--json', 'print JSON'] as const;

const inStore = (command: Command): Command =>
  command.option('--rules <dir>', 'the rule store (default: .harness/rules)').option(...AS_JSON);

export function addRulesCommand(program: Command): void {
  const rules = program.command('rules').description('show and validate what rule repair has learned');
  inStore(rules.command('list', { isDefault: true }))
    .description('list the rules, with the status of each and the reason for it')
    .action(async (flags: RuleFlags) => (await load()).listRules(flags));
  inStore(rules.command('show <id>'))
    .description('print one rule with its evidence')
    .action(async (id: string, flags: RuleFlags) => (await load()).showRule(id, flags));
  const validate = addProfileOptions(rules.command('validate').option(...AS_JSON))
    .description('judge the candidates now; with --verifier and the flags of `run`, by replay')
    .action(async (flags: RuleFlags) => (await load()).validateRules(flags));
  addApprovalOptions(addToolOptions(addModelOptions(validate)));
  inStore(rules.command('resume'))
    .description('lift the pause after too many failures; with a repair model, repair the waiting notices')
    .addOption(repairModelOption())
    .action(async (flags: RuleFlags) => (await load()).resumeRepair(flags));
}
