import { type Command, Option } from 'commander';
import type { ReportFlags } from '../common/deliver-report.js';
import { addReportOptions } from '../common/options.js';

export interface SavedReportFlags extends ReportFlags {
  readonly compare?: string;
  readonly partial?: boolean;
}

export function addReportCommand(program: Command): void {
  const command = program
    .command('report')
    .description('render a saved JSON report, merge shards, or compare two runs')
    .argument('<reports...>', 'one report, or every shard of a run: JSON files or folders of them')
    .addOption(
      new Option('--compare <earlier>', 'show what changed since this report or folder of shards').conflicts([
        'baseline',
        'updateBaseline',
        'require',
      ]),
    )
    .option('--partial', 'render one shard without the others');
  addReportOptions(command).action(async (paths: string[], flags: SavedReportFlags) =>
    (await import('./report-action.js')).reportAction(paths, flags),
  );
}
