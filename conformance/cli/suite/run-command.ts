import type { Command } from 'commander';
import { wholeNumber } from '../../../schemas/support/command.js';
import type { Selection, Shard } from '../../engine/select.js';
import type { ReportFlags } from '../common/deliver-report.js';
import {
  addReportOptions,
  duration,
  filterOption,
  shard,
  specVersion,
  wireOption,
} from '../common/options.js';
import { addRuntimeOptions, type RuntimeFlags } from '../common/runtime-options.js';

export interface RunFlags extends Selection, ReportFlags, RuntimeFlags {
  readonly jobs?: number;
  readonly timeout?: number;
  readonly shard?: Shard;
  readonly repeat?: number;
  readonly sweeps?: boolean;
  readonly slow?: boolean;
}

export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .description('run fixtures against a runtime')
    .argument('[paths...]', "fixture files or folders (default: the suite's own)");
  addRuntimeOptions(command)
    .addOption(filterOption())
    .addOption(wireOption())
    .option(
      '--quick',
      'only a fixed selection of the most telling cases; for an ACP agent, on its first wire',
    )
    .option('--jobs <count>', 'cases at once (default: what the runtime can take)', wholeNumber(1))
    .option('--timeout <time>', 'for one case (default: 20s)', duration)
    .option('--sweeps', 'run the cases that try awkward values (default, except for an ACP agent)')
    .option('--no-sweeps', 'skip them, for a slow runtime')
    .option('--slow', 'run the cases that wait on a clock (default, except for an ACP agent)')
    .option('--shard <i/n>', 'run one of n parts; "conformance report" merges them', shard)
    .option('--repeat <count>', 'run each case this often, and mark those that vary', wholeNumber(1))
    .option('--spec-version <version>', 'leave out fixtures and requirements newer than this', specVersion);
  addReportOptions(command).action(async (paths: string[], flags: RunFlags) =>
    (await import('./run-action.js')).runAction(paths, flags),
  );
}
