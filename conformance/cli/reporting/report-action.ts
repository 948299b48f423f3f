import type { Report } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { mergeShards } from '../../reporting/merge-shards.js';
import { compare, comparisonMarkdown, comparisonText } from '../../reporting/reporters/compare.js';
import { readReports } from '../../reporting/results/saved.js';
import { prepareDelivery } from '../common/deliver-report.js';
import { ensureWritable, writeOut } from '../common/out-file.js';
import type { SavedReportFlags } from './report-command.js';

function runIn(paths: readonly string[], { partial }: SavedReportFlags): Report {
  const saved = readReports(paths);
  const [first] = saved;
  return first && saved.length === 1 && (partial || !first.report.shard) ? first.report : mergeShards(saved);
}

function showChanges(before: Report, after: Report, { reporter, out }: SavedReportFlags): void {
  const comparison = compare(before, after);
  const forms: Partial<Record<string, string>> = {
    pretty: comparisonText(comparison),
    markdown: comparisonMarkdown(comparison),
    json: `${JSON.stringify(comparison, null, 2)}\n`,
  };
  const text = forms[reporter];
  if (text === undefined) {
    const remedy = `Use one of: ${Object.keys(forms).join(', ')}.`;
    throw new InputError({ code: 'usage', cause: `a comparison has no ${reporter} form`, remedy });
  }
  if (out) {
    ensureWritable(out);
    writeOut(out, text);
  }
  process.stdout.write(out ? comparisonText(comparison) : text);
  process.exitCode = comparison.regressed ? 1 : 0;
}

export async function reportAction(paths: readonly string[], flags: SavedReportFlags): Promise<void> {
  const report = runIn(paths, flags);
  if (flags.compare) return showChanges(runIn([flags.compare], flags), report, flags);
  await prepareDelivery(flags)(report);
}
