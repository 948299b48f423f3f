// What `run` and `report` do with a report: compare it with the baseline, write it, and set the exit code.

import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import colours from 'picocolors';
import type { Report } from '../../../schemas/generated/index.js';
import { passCriteriaOf, updateBaseline } from '../../reporting/baseline/apply-baseline.js';
import { readBaseline } from '../../reporting/baseline/baseline-file.js';
import type { Loaded } from '../../reporting/baseline/existing-cases.js';
import { againstBaseline, failingOn, isForAnotherRuntime, requiring } from '../../reporting/baseline/gate.js';
import { type Reporter, type ReporterName, reporters } from '../../reporting/reporters/index.js';
import { withoutOtherChapters } from '../../reporting/results/relevant.js';
import { exitCodeOf, warningsOf, whyIncomplete } from '../../reporting/results/summary.js';
import { oneLine } from '../../reporting/results/text.js';
import { ensureWritable, writeOut } from './out-file.js';
import { usageError } from './usage-error.js';

export interface ReportFlags {
  readonly reporter: ReporterName;
  readonly out?: string;
  readonly baseline?: string;
  readonly updateBaseline?: boolean;
  readonly failOn?: 'any' | 'bug' | 'fault';
  readonly verbose?: boolean;
  readonly annotations?: boolean;
  readonly require?: readonly string[];
}

const wantsColour = (): boolean =>
  colours.isColorSupported && (process.stdout.isTTY || 'FORCE_COLOR' in process.env);

/** The JSON report is the whole record, from which the others can be rendered again. */
const render = (
  name: ReporterName,
  report: Report,
  inColour: boolean,
  flags: ReportFlags,
): string | Promise<string> =>
  (reporters[name] as Reporter)(name === 'json' ? report : withoutOtherChapters(report), inColour, flags);

const isInRepository = (file: string): boolean =>
  !isAbsolute(file) && !file.startsWith('..') && existsSync(file);

/** A shard leaves annotations to the merged report. If stdout holds data they go to stderr, which GitHub reads too. */
async function annotate(report: Report, flags: ReportFlags): Promise<void> {
  const isWanted = flags.annotations ?? process.env.GITHUB_ACTIONS === 'true';
  if (!isWanted || (report.shard?.count ?? 1) > 1) return;
  const { annotations } = await import('../../reporting/reporters/annotations.js');
  const stream = flags.out || flags.reporter === 'pretty' ? process.stdout : process.stderr;
  stream.write(annotations(report, isInRepository));
}

/** Finds mistakes in the flags now, and not when a run's results would be lost. */
export function prepareDelivery(flags: ReportFlags, loaded?: Loaded): (report: Report) => Promise<void> {
  const { out, baseline: file } = flags;
  if (flags.updateBaseline && !file)
    throw usageError('--update-baseline needs a file', 'Add --baseline FILE.');
  if (out && file && resolve(out) === resolve(file))
    throw usageError('--out would overwrite the baseline', 'Name another file.', file);
  let baseline = file ? readBaseline(file, flags.updateBaseline) : undefined;
  if (out) ensureWritable(out);
  if (out && flags.reporter === 'pretty' && /\.(html|json|md|tap|xml)$/i.test(out))
    console.error(`warning: ${out} will hold plain text. Choose another form with --reporter.`);
  if (file && flags.updateBaseline) ensureWritable(file);

  return async (raw) => {
    const incomplete = whyIncomplete(raw);
    if (file && baseline && flags.updateBaseline && !incomplete && !isForAnotherRuntime(baseline, raw)) {
      console.error(await updateBaseline(file, raw, loaded));
      baseline = readBaseline(file);
    }
    // The report's schema has only "fault", which means the same as "bug".
    const judged = flags.failOn ? failingOn(raw, flags.failOn === 'any' ? 'any' : 'fault') : raw;
    const held =
      file && baseline ? againstBaseline(judged, passCriteriaOf(file, baseline, raw, loaded)) : judged;
    const report = flags.require || held.gate ? requiring(held, flags.require ?? []) : held;
    const printed = out ? 'pretty' : flags.reporter;
    process.stdout.write(await render(printed, report, wantsColour(), flags));
    await annotate(report, flags);
    if (printed !== 'pretty')
      for (const warning of warningsOf(report)) console.error(`warning: ${oneLine(warning)}`);
    process.exitCode = exitCodeOf(report);
    if (incomplete) console.error(`error: ${oneLine(incomplete)}`);
    if (out) writeOut(out, await render(flags.reporter, report, false, flags));
  };
}
