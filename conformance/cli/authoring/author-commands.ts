import type { Command } from 'commander';
import { wholeNumber } from '../../../schemas/support/command.js';
import { collect, duration, wireOption } from '../common/options.js';
import type { DiffFlags } from './diff-action.js';
import type { ExploreFlags } from './explore-action.js';
import type { VerifyFlags } from './verify-action.js';

function addExploreCommand(program: Command): void {
  program
    .command('explore')
    .description('play random worlds against a runtime, and write the first fault as a fixture')
    .option(
      '--runtime <runtime>',
      "an adapter's name, or a command that serves the protocol (default: the reference)",
    )
    .option('--seed <number>', 'the same seed gives the same worlds (default: a random one)', wholeNumber(0))
    .option('--worlds <count>', 'how many to play', wholeNumber(1), 500)
    .addOption(wireOption())
    .option(
      '--ignore <requirement>',
      'look past a requirement that is known to break; may be repeated',
      collect,
    )
    .option('--jobs <count>', 'worlds at once (default: what the runtime can take)', wholeNumber(1))
    .option('--timeout <time>', 'for one world (default: 20s)', duration)
    .option('--out <folder>', 'where the fixture is written', '.')
    .option('--json', 'print JSON')
    .action(async (flags: ExploreFlags) => (await import('./explore-action.js')).exploreAction(flags));
}

function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description("replay a run's recorded events through the charts, and name the first that they forbid")
    .argument('<events>', 'JSON lines, as "harness run --json" prints them or as protocol notifications')
    .option('--max-turns <count>', 'the ceiling that the run was given', wholeNumber(1))
    .option('--max-input-tokens <count>', 'likewise', wholeNumber(1))
    .option('--max-output-tokens <count>', 'likewise', wholeNumber(1))
    .option('--max-cost-micro-usd <amount>', 'likewise', wholeNumber(1))
    .option('--max-retries <count>', 'likewise', wholeNumber(0))
    .option('--needs-approval <tool>', 'a tool whose calls had to be approved; may be repeated', collect)
    .option('--json', 'print JSON')
    .action(async (file: string, flags: VerifyFlags) =>
      (await import('./verify-action.js')).verifyAction(file, flags),
    );
}

function addDiffCommand(program: Command): void {
  program
    .command('diff')
    .description('say how the spec has changed since a git revision, and whether a runtime may now fail')
    .argument('[ref]', 'a commit, branch or tag', 'HEAD')
    .option('--check', 'exit 1 if a runtime that passed may now fail')
    .option('--json', 'print JSON')
    .action(async (ref: string, flags: DiffFlags) =>
      (await import('./diff-action.js')).diffAction(ref, flags),
    );
}

export function addAuthorCommands(program: Command): void {
  addExploreCommand(program);
  addVerifyCommand(program);
  addDiffCommand(program);
}
