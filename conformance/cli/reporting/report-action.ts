import { resolve } from 'node:path';
import type { Report } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { acceptFinding } from '../../reporting/baseline/apply-baseline.js';
import { mergeShards } from '../../reporting/merge-shards.js';
import { bugReport } from '../../reporting/reporters/bug-report.js';
import { compare, comparisonMarkdown, comparisonText } from '../../reporting/reporters/compare.js';
import { type FindingView, viewsOf } from '../../reporting/results/finding-views.js';
import { readReports } from '../../reporting/results/saved.js';
import { prepareDelivery } from '../common/deliver-report.js';
import { ensureWritable, writeOut } from '../common/out-file.js';
import { usageError } from '../common/usage-error.js';
import type { SavedReportFlags } from './report-command.js';

function readRun(paths: readonly string[], { partial }: SavedReportFlags): Report {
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
    throw usageError(`a comparison has no ${reporter} form`, remedy);
  }
  if (out) {
    ensureWritable(out);
    writeOut(out, text);
  }
  process.stdout.write(out ? comparisonText(comparison) : text);
  process.exitCode = comparison.regressed ? 1 : 0;
}

function findingIn(report: Report, typed: string): FindingView {
  const views = viewsOf(report);
  const code = typed.trim().toLowerCase();
  const view = views.find((one) => one.code === code);
  if (view) return view;
  const codes = views.map((one) => one.code);
  const remedy = suggest(code, codes) ?? (codes.length > 0 ? `It has: ${codes.join(', ')}.` : 'It has none.');
  throw new InputError({ code: 'no-such-finding', cause: `the report has no finding "${typed}"`, remedy });
}

function writeBugReport(report: Report, code: string, { reporter, out }: SavedReportFlags): void {
  if (reporter !== 'pretty' && reporter !== 'markdown')
    throw usageError(`a bug report has no ${reporter} form`, 'Leave that option out, and you get Markdown.');
  const text = bugReport(findingIn(report, code), report);
  if (out) {
    ensureWritable(out);
    writeOut(out, text);
  }
  process.stdout.write(out ? `Wrote ${out}.\n` : text);
}

async function accept(
  report: Report,
  typed: string,
  { baseline, reason, link }: SavedReportFlags,
): Promise<void> {
  if (!baseline) throw usageError('--accept needs a file', 'Add --baseline FILE.');
  if (!reason?.trim()) throw usageError('--accept needs a reason', 'Add --reason "TEXT".');
  if (link !== undefined && !/^https?:\/\/\S+$/.test(link))
    throw usageError('--link is not an address', 'Give one that starts with https://.');
  const { code } = findingIn(report, typed);
  ensureWritable(baseline);
  console.error(await acceptFinding(baseline, report, { code, reason, link }));
}

/** Only the whole JSON report may replace one that was read, since any other form would lose its results. */
function refuseOverwrite(
  paths: readonly string[],
  { out, reporter, compare, finding }: SavedReportFlags,
): void {
  if (!out || (reporter === 'json' && !compare && finding === undefined)) return;
  if ([...paths, compare].some((path) => path && resolve(path) === resolve(out)))
    throw usageError('--out would overwrite the report', 'Name another file.', out);
}

export async function reportAction(paths: readonly string[], flags: SavedReportFlags): Promise<void> {
  if (flags.accept === undefined && (flags.reason ?? flags.link) !== undefined)
    throw usageError('--reason and --link belong to --accept', 'Add --accept CODE.');
  refuseOverwrite(paths, flags);
  const report = readRun(paths, flags);
  if (flags.compare) return showChanges(readRun([flags.compare], flags), report, flags);
  if (flags.finding !== undefined) return writeBugReport(report, flags.finding, flags);
  if (flags.accept !== undefined) await accept(report, flags.accept, flags);
  await prepareDelivery(flags)(report);
}
