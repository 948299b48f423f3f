import type { Command } from 'commander';
import { collect } from '../../../schemas/support/command.js';
import { portOption } from '../common/options.js';

export function addInteractiveCommands(program: Command): void {
  program
    .command('studio')
    .description('serve a page on which to read the charts, step through them, and play fixtures')
    .argument('[files...]', 'fixtures, JSON reports, or results of "check --json" to open')
    .addOption(portOption())
    .option('--json', 'print the URL as one line of JSON')
    .action(async (files, flags) => (await import('./studio-action.js')).studioAction(files, flags));
  program
    .command('watch')
    .description('on each save in a clone: build, check, and run the affected fixtures')
    .option(
      '--filter <glob>',
      'only these fixtures, by id, capability or requirement; may be repeated',
      collect,
    )
    .option('--no-check', 'leave out the model check')
    .action(async (flags) => (await import('./watch-action.js')).watchAction(flags));
}
