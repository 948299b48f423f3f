// An SVG badge. It counts what was skipped too, and the failures that a baseline lists.
import { makeBadge } from 'badge-maker';
import type { Report } from '../../../schemas/generated/index.js';
import { findingsOf, isBug } from '../findings/findings.js';
import { partialLine } from '../results/scope.js';
import { whyIncomplete } from '../results/summary.js';
import { clip, counted, oneLine } from '../results/text.js';

export function badge(report: Report): string {
  const label = `harness spec ${clip(oneLine(report.suite.spec_version), 12)}`;
  if (whyIncomplete(report) || (report.shard?.count ?? 1) > 1)
    return `${makeBadge({ label, message: 'incomplete', color: 'lightgrey' })}\n`;
  const { passed, errored, skipped } = report.summary;
  const findings = findingsOf(report);
  const bugs = findings.filter(isBug).length;
  const differences = findings.length - bugs;
  const message = [
    counted(bugs, 'bug'),
    differences > 0 && counted(differences, 'policy difference'),
    `${passed} passed`,
    errored > 0 && `${errored} errored`,
    skipped > 0 && `${skipped} skipped`,
    partialLine(report) && 'partial run',
  ]
    .filter(Boolean)
    .join(', ');
  const color = bugs + errored > 0 ? 'red' : differences > 0 ? 'yellow' : 'brightgreen';
  return `${makeBadge({ label, message, color })}\n`;
}
