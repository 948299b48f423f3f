// An SVG badge. It counts what was skipped too, and a baseline does not flatter it.
import { makeBadge } from 'badge-maker';
import type { Report } from '../../../schemas/generated/index.js';
import { failedWith, whyIncomplete } from '../results/summary.js';
import { clip, oneLine } from '../results/text.js';

export function badge(report: Report): string {
  const label = `harness spec ${clip(oneLine(report.suite.spec_version), 12)}`;
  if (whyIncomplete(report) || (report.shard?.count ?? 1) > 1)
    return `${makeBadge({ label, message: 'incomplete', color: 'lightgrey' })}\n`;
  const { passed, errored, skipped } = report.summary;
  const [core, policy] = [
    failedWith(report.results, 'core').length,
    failedWith(report.results, 'policy').length,
  ];
  const counts = Object.entries({ 'fail core': core, differ: policy, errored, skipped });
  const message = [
    `${passed} passed`,
    ...counts.flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : [])),
  ].join(', ');
  const color = core + errored > 0 ? 'red' : policy > 0 ? 'yellow' : 'brightgreen';
  return `${makeBadge({ label, message, color })}\n`;
}
