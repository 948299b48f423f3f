// TAP 14. A failure that does not fail the run is a TODO, so that a TAP reader agrees with the exit code.
import { stringify } from 'yaml';
import type { CaseResult, Report } from '../../../schemas/generated/index.js';
import { caseName } from '../../engine/case-result.js';
import { withFindings } from '../findings/findings.js';
import { headlineOf, summaryLines } from '../results/finding-views.js';
import { countsLine, kindOfCase, kindOfFailure, whyIncomplete, whyTolerated } from '../results/summary.js';
import { oneLine, plainCopy } from '../results/text.js';
import { describeFailure } from '../results/wording.js';

/** A brace at the end of a line would open a buffered subtest. */
const escaped = (text: string): string => oneLine(text).replace(/[\\#]/g, '\\$&').trim().replace(/\{$/, '{.');

/** Strings are quoted on one line each, so that none can end the block. */
function diagnostics(facts: object): string {
  const options = {
    lineWidth: 0,
    defaultStringType: 'QUOTE_DOUBLE',
    defaultKeyType: 'PLAIN',
    doubleQuotedAsJSON: true,
  } as const;
  return `\n  ---\n${stringify(plainCopy(facts), options).replace(/^(?=.)/gm, '  ')}  ...`;
}

function point(result: CaseResult, number: number, report: Report): string {
  const { status, title, file, reason, stderr, unstable, rerun } = result;
  const head = `${number} - ${escaped(caseName(result))}`;
  if (status === 'passed') return `ok ${head}`;
  if (status === 'skipped') return `ok ${head} # SKIP ${escaped(reason ?? '')}`;
  if (status === 'errored')
    return `not ok ${head}${diagnostics({ status, message: reason, file, stderr, unstable, rerun })}`;
  const kind = kindOfCase(result);
  const failures = result.failures.map((failure) => ({
    ...failure,
    message: describeFailure(failure),
    kind: kindOfFailure(failure),
  }));
  const facts = { status, kind, message: headlineOf(result, report), title, file, unstable, failures, rerun };
  const tolerated = whyTolerated(result, report);
  return `not ok ${head}${tolerated ? ` # TODO ${tolerated}` : ''}${diagnostics(facts)}`;
}

export function tap(saved: Report): string {
  const report = withFindings(saved);
  const { results, runtime, gate } = report;
  const objections = (gate?.objections ?? []).map(
    ({ kind, subject, message }, index) =>
      `not ok ${results.length + index + 1} - ${kind}: ${escaped(subject)}${diagnostics({ message })}`,
  );
  const incomplete = whyIncomplete(report);
  const lines = [
    'TAP version 14',
    `1..${results.length + objections.length}`,
    ...summaryLines(report).map((line) => `# ${oneLine(line)}`),
    ...results.map((result, index) => point(result, index + 1, report)),
    ...objections,
    `# Runtime ${oneLine(`${runtime.name} ${runtime.version}`)}: ${countsLine(report)}`,
    ...(incomplete ? [`Bail out! ${incomplete}`] : []),
  ];
  return `${lines.join('\n')}\n`;
}
