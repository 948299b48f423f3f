import { type Command, Option } from 'commander';
import type { ReportFlags } from '../common/deliver-report.js';
import { addReportOptions } from '../common/options.js';

export interface SavedReportFlags extends ReportFlags {
  readonly compare?: string;
  readonly partial?: boolean;
  readonly finding?: string;
  readonly accept?: string;
  readonly reason?: string;
  readonly link?: string;
}

export function addReportCommand(program: Command): void {
  const command = program
    .command('report')
    .description('render a saved JSON report, merge shards, compare two runs, or write a bug report')
    .argument('<reports...>', 'one report, or every shard of a run: JSON files or folders of them')
    .addOption(
      new Option('--compare <earlier>', 'show what changed since this report or folder of shards').conflicts([
        'baseline',
        'updateBaseline',
        'require',
      ]),
    )
    .addOption(
      new Option('--finding <code>', 'write a bug report on this finding, in Markdown').conflicts([
        'compare',
        'accept',
        'baseline',
        'updateBaseline',
        'require',
        'failOn',
      ]),
    )
    .addOption(
      new Option(
        '--accept <code>',
        'accept this finding in the baseline, in the cases that show it',
      ).conflicts('compare'),
    )
    .option('--reason <text>', 'with --accept: why')
    .option('--link <url>', 'with --accept: its bug report or discussion')
    .option('--partial', 'render one shard without the others');
  addReportOptions(command).action(async (paths: string[], flags: SavedReportFlags) =>
    (await import('./report-action.js')).reportAction(paths, flags),
  );
}
