import { type Command, Option } from 'commander';
import { collect, wholeNumber } from '../../../schemas/support/command.js';

export function addProofCommands(program: Command): void {
  program
    .command('check')
    .description('visit every reachable state of the charts, and check the invariants in each')
    .option(
      '--environment <name>',
      'only this set of bounded inputs, such as loop/retries; may be a glob, and repeated',
      collect,
    )
    .addOption(new Option('--walk <name>', 'another name for --environment').argParser(collect).hideHelp())
    .option(
      '--max-states <n>',
      'give up on an environment past this many states (default: 100000)',
      wholeNumber(1),
    )
    .option('--json', 'print JSON')
    .action(async (flags) => (await import('./check-action.js')).checkAction(flags));
  program
    .command('generate')
    .description('write fixtures from paths through the charts')
    .option('--check', 'write nothing, and fail if the files are stale')
    .option('--out <folder>', "where they go (default: the suite's fixtures/generated)")
    .option('--json', 'print JSON')
    .action(async (flags) => (await import('./generate-action.js')).generateAction(flags));
  program
    .command('mutate')
    .description('alter the spec in every small way, and see whether a fixture or an example fails')
    .option('--chart <name>', "only this chart's mutants; may be repeated", collect)
    .option(
      '--module <path>',
      'only the mutants of this code under spec/; may be a glob, and repeated',
      collect,
    )
    .option('--only <id>', 'only this mutant; may be a glob, and repeated', collect)
    .option('--list', 'print the ids of the mutants, and run nothing')
    .option('--thorough', 'play every case on a survivor, not only those that it is known to affect')
    .option('--results <file>', 'keep each result here, and reuse those that still hold')
    .option('--jobs <n>', 'mutants at once (default: two for each core)', wholeNumber(1))
    .option('--json', 'print JSON')
    .action(async (flags) => (await import('./mutate-action.js')).mutateAction(flags));
}
