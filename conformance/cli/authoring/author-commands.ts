import { type Command, Option } from 'commander';
import { collect, wholeNumber } from '../../../schemas/support/command.js';
import { duration, wireOption } from '../common/options.js';
import type { DiffFlags } from './diff-action.js';
import type { ExploreFlags } from './explore-action.js';
import type { VerifyFlags } from './verify-action.js';

function addExploreCommand(program: Command): void {
  program
    .command('explore')
    .description('play random scenarios against a runtime, and write the first fault as a fixture')
    .option(
      '--runtime <runtime>',
      "an adapter's name, or a command that serves the protocol (default: the reference)",
    )
    .option(
      '--seed <number>',
      'the same seed gives the same scenarios (default: a random one)',
      wholeNumber(0),
    )
    .option('--scenarios <count>', 'how many to play', wholeNumber(1), 500)
    .addOption(
      new Option('--worlds <count>', 'another name for --scenarios').argParser(wholeNumber(1)).hideHelp(),
    )
    .addOption(
      new Option('--chapter <name>', 'what the scenarios are about')
        .choices(['loop', 'packs', 'rule-repair'])
        .default('loop'),
    )
    .addOption(wireOption())
    .option('--ignore <requirement>', 'ignore a requirement that is known to fail; may be repeated', collect)
    .option('--jobs <count>', 'scenarios at once (default: what the runtime can take)', wholeNumber(1))
    .option('--timeout <time>', 'for one scenario (default: 20s)', duration)
    .option('--out <folder>', 'where the fixture is written', '.')
    .option('--json', 'print JSON')
    .action(async (flags: ExploreFlags) => (await import('./explore-action.js')).exploreAction(flags));
}

function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description("replay a run's events, or the log of a pack or rule store, and name what the charts forbid")
    .argument(
      '<events>',
      'JSON lines, as "harness run --json" prints them or as protocol notifications; or audit.jsonl, rules.jsonl or journal.jsonl',
    )
    .option('--max-turns <count>', 'the ceiling on turns that the run was given', wholeNumber(1))
    .option('--max-input-tokens <count>', 'its ceiling on input tokens', wholeNumber(1))
    .option('--max-output-tokens <count>', 'its ceiling on output tokens', wholeNumber(1))
    .option('--max-cost-micro-usd <amount>', 'its ceiling on cost, in millionths of a dollar', wholeNumber(1))
    .option('--max-retries <count>', 'how often it could retry a request', wholeNumber(0))
    .option('--needs-approval <tool>', 'a tool whose calls had to be approved; may be repeated', collect)
    .option('--complete', "a store's log begins with the empty store, and nobody has edited it")
    .option('--trial-sessions <count>', 'the size of a trial in the rule store', wholeNumber(1))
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
