import { type Command, Option } from 'commander';

export interface ParityFlags {
  /** The folder of saved TAP. */
  readonly check?: string;
  readonly json?: boolean;
}

export function addParityCommand(program: Command): void {
  program
    .command('parity')
    .description('show every capability on each surface of the reference and on each adapted runtime')
    .addOption(
      new Option(
        '--check [folder]',
        "in a clone: compare the table and its pages with a test run's saved TAP; exits 1 if they differ",
      ).preset('.test-results'),
    )
    .option('--json', 'print JSON, with evidence and reasons')
    .action(async (flags: ParityFlags) => (await import('./parity-action.js')).parityAction(flags));
}
