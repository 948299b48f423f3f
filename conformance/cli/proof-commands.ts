import type { Command } from 'commander';
import { wholeNumber } from '../../schemas/command.js';
import { collect } from './options.js';

export function addProofCommands(program: Command): void {
  program
    .command('check')
    .description('walk every reachable state of the charts, and hold each to the invariants')
    .option('--walk <name>', 'only this walk, and only its invariants; may be a glob, and repeated', collect)
    .option('--max-states <n>', 'give up on a walk past this many states (default: 100000)', wholeNumber(1))
    .option('--json', 'print JSON')
    .action(async (flags) => (await import('../proof/check-action.js')).checkAction(flags));
}
