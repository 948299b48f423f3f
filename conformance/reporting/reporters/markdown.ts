// For a pull request's comment or a job's summary.
import type { CaseResult, Report } from '../../../schemas/generated/index.js';
import { summaryOf } from '../../engine/case-result.js';
import { FAILURE_KINDS } from '../../engine/severity.js';
import { SEVERITY_NAMES } from '../findings/catalogue.js';
import { isBug } from '../findings/findings.js';
import {
  baselineLine,
  byFixture,
  type FindingView,
  failuresOf,
  remarksOn,
  updateWarning,
  verdictLine,
  viewsOf,
} from '../results/finding-views.js';
import { partialLine, scopeLine } from '../results/scope.js';
import {
  byCapability,
  countsLine,
  coverageLine,
  declaredIn,
  erroredByReason,
  exitCodeOf,
  failedWith,
  failLine,
  whyIncomplete,
  whySkipped,
  wiresOf,
} from '../results/summary.js';
import { markdownCode as code, markdownTable, markdownText } from '../results/text.js';
import { describeFailure } from '../results/wording.js';

/** Five lists of this length stay under the 65,536 characters that GitHub allows a comment. */
const MAX_LIST_LENGTH = 12_000;
const MAX_FIXTURES = 3;

function fitting<Item>(items: readonly Item[]): { shown: Item[]; rest: string } {
  let length = 0;
  const over = items.findIndex((item) => {
    length += JSON.stringify(item).length + 20;
    return length > MAX_LIST_LENGTH;
  });
  if (over < 0) return { shown: [...items], rest: '' };
  return {
    shown: items.slice(0, over),
    rest: `\n\nAnd ${items.length - over} more, in the HTML and JSON reports.`,
  };
}

function section(heading: string, items: readonly string[]): string {
  const { shown, rest } = fitting(items);
  return items.length > 0 ? `### ${heading}\n\n${shown.join('\n')}${rest}` : '';
}

function casesLine(results: readonly CaseResult[]): string {
  const groups = byFixture(results);
  const named = groups
    .slice(0, MAX_FIXTURES)
    .map((group) => `${code(group[0].id)}${group[0].wire ? ` (${wiresOf(group)})` : ''}`);
  return [
    ...named,
    ...(groups.length > MAX_FIXTURES ? [`and ${groups.length - MAX_FIXTURES} more`] : []),
  ].join(', ');
}

function findingItem(view: FindingView, report: Report): string {
  const { title, severity, symptom, remedy, accepted, results, newResults } = view;
  const remarks = [...(isBug(view) ? [SEVERITY_NAMES[severity].toLowerCase()] : []), remarksOn(view, report)];
  const [failure] = failuresOf(results[0], view.code);
  const details =
    newResults.length === 0
      ? [accepted && `Accepted: ${code([accepted.reason, accepted.link].filter(Boolean).join(' '))}`]
      : [
          markdownText(`${symptom} ${remedy}`),
          failure && `Seen: ${code(describeFailure(failure), 160)} in ${casesLine(newResults)}`,
        ];
  const head = `- **${markdownText(title)}** ${code(view.code)} (${remarks.join(', ')})`;
  return [head, ...details.filter(Boolean)].join('\n  - ');
}

function capabilityTable(results: readonly CaseResult[]): string {
  const { shown, rest } = fitting(
    byCapability(results).map(([capability, group]) => {
      const { passed, errored, skipped } = summaryOf(group);
      const reason = whySkipped(group);
      const counts = [
        passed,
        ...FAILURE_KINDS.map((failureKind) => failedWith(group, failureKind).length),
        errored,
      ];
      return [
        code(capability),
        ...counts.map((count) => String(count || '')),
        `${skipped || ''}${reason ? `: ${code(reason, 100)}` : ''}`,
      ];
    }),
  );
  const table = markdownTable(
    ['Capability', 'Passed', 'Failed: bug', 'Failed: policy', 'Errored', 'Skipped'],
    shown,
  );
  return `<details><summary>By capability</summary>\n\n${table}${rest}\n\n</details>`;
}

export function markdown(report: Report): string {
  const { runtime, results, gate } = report;
  const incomplete = whyIncomplete(report);
  const views = viewsOf(report);
  const partial = partialLine(report);
  const whyFailed = failLine(report);
  const warning = updateWarning(views, report);
  const coverage = coverageLine(report, { withTransitions: declaredIn(report).has('spec.loop') });
  const itemsOf = (some: readonly FindingView[]): string[] => some.map((view) => findingItem(view, report));
  const sections = [
    `## ${exitCodeOf(report) === 0 ? '✅' : '❌'} Harness Spec: ${code(`${runtime.name} ${runtime.version}`)}`,
    [
      `**${verdictLine(views, report)}.**`,
      whyFailed && `**${whyFailed}**`,
      incomplete && `The cause: ${markdownText(incomplete)}.`,
      `Cases: ${countsLine(report)}.`,
      baselineLine(views, report),
    ]
      .filter(Boolean)
      .join(' '),
    partial && `> ${code(partial)}`,
    section('Bugs', itemsOf(views.filter(isBug))),
    section('Differences of policy', itemsOf(views.filter((view) => !isBug(view)))),
    section(
      'Baseline and required capabilities',
      gate?.objections.map(({ subject, message }) => `- ${code(`${subject} ${message}`)}`) ?? [],
    ),
    warning && `> ${markdownText(warning)}`,
    section(
      'Could not be judged',
      erroredByReason(report).map((group) => `- ${code(group[0].reason ?? '')} in ${casesLine(group)}`),
    ),
    capabilityTable(results),
    `${coverage ?? ''} Judged by ${code(scopeLine(report))}.`.trim(),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
