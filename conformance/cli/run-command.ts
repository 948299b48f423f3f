import { type Command, Option } from 'commander';
import { wholeNumber } from '../../schemas/command.js';
import { type ReporterName, reporters } from '../reporters/index.js';
import type { Selection } from '../suite/select.js';
import { duration, filterOption, wireOption } from './options.js';

export interface RunFlags extends Selection {
  readonly runtime?: string;
  readonly jobs?: number;
  readonly timeout?: number;
  readonly reporter: ReporterName;
  readonly out?: string;
}

export function addRunCommand(program: Command): void {
  program
    .command('run')
    .description('run fixtures against a runtime')
    .argument('[paths...]', "fixture files or folders (default: the suite's own)")
    .option(
      '--runtime <runtime>',
      "an adapter's name, or a command that serves the protocol (default: the reference)",
    )
    .addOption(filterOption())
    .addOption(wireOption())
    .option('--jobs <count>', 'cases at once (default: what the runtime can take)', wholeNumber(1))
    .option('--timeout <time>', 'for one case (default: 20s)', duration)
    .addOption(
      new Option('--reporter <name>', 'the form of the report')
        .choices(Object.keys(reporters))
        .default('pretty'),
    )
    .addOption(new Option('--json', 'short for --reporter json').implies({ reporter: 'json' }))
    .option('--out <file>', 'write the report to this file, and print the pretty one')
    .action(async (paths: string[], flags: RunFlags) =>
      (await import('./run-action.js')).runAction(paths, flags),
    );
}
