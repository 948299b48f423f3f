// For a pull request's comment or a job's summary.
import type { CaseResult, Report } from '../../../schemas/generated/index.js';
import { summaryOf } from '../../engine/case-result.js';
import { FAILURE_KINDS, MEANINGS } from '../../engine/severity.js';
import {
  alike,
  baselineLine,
  byCapability,
  countsLine,
  coverageLine,
  exitCodeOf,
  failedWith,
  kindOfFailure,
  marksOf,
  scopeLine,
  whyIncomplete,
  whySkipped,
  wiresOf,
} from '../results/summary.js';
import { markdownCode as code, markdownTable } from '../results/text.js';

/** Five lists of this length stay under the 65,536 characters that GitHub allows a comment. */
const MAX_LIST_LENGTH = 12_000;
const MAX_FAILURES = 3;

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

function item(group: readonly [CaseResult, ...CaseResult[]]): string {
  const [first] = group;
  const marks = marksOf(first)
    .map((mark) => ` **${mark}**`)
    .join('');
  const head = `- ${code(first.id)}${first.wire ? ` on ${wiresOf(group)}` : ''}${marks}`;
  if (first.status === 'errored') return `${head}: ${code(first.reason ?? '')}`;
  const failures = first.failures.toSorted(
    (one, other) => Number(one.known ?? false) - Number(other.known ?? false),
  );
  const lines = failures.slice(0, MAX_FAILURES).map((failure) => {
    const { requirement, message, expected, observed = '', known } = failure;
    const difference =
      expected === undefined ? '' : `, expected ${code(expected, 120)}, observed ${code(observed, 120)}`;
    return `  - ${code(requirement)} (${kindOfFailure(failure)}${known ? ', known' : ''}): ${code(message)}${difference}`;
  });
  if (failures.length > MAX_FAILURES) lines.push(`  - and ${failures.length - MAX_FAILURES} more`);
  return [head, ...lines].join('\n');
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
    ['Capability', 'Passed', 'Failed: core', 'Failed: policy', 'Errored', 'Skipped'],
    shown,
  );
  return `<details><summary>By capability</summary>\n\n${table}${rest}\n\n</details>`;
}

export function markdown(report: Report): string {
  const { runtime, results, gate } = report;
  const incomplete = whyIncomplete(report);
  const sections = [
    `## ${exitCodeOf(report) === 0 ? '✅' : '❌'} Harness Spec: ${code(`${runtime.name} ${runtime.version}`)}`,
    [`**${countsLine(report)}.**`, incomplete && `Incomplete: ${incomplete}.`, baselineLine(report)]
      .filter(Boolean)
      .join(' '),
    section(
      'Baseline and required capabilities',
      gate?.objections.map(({ subject, message }) => `- ${code(`${subject} ${message}`)}`) ?? [],
    ),
    ...FAILURE_KINDS.map((failureKind) =>
      section(MEANINGS[failureKind], alike(failedWith(results, failureKind)).map(item)),
    ),
    section('Could not be judged', alike(results.filter(({ status }) => status === 'errored')).map(item)),
    capabilityTable(results),
    `${coverageLine(report) ?? ''} Judged by ${code(scopeLine(report))}.`.trim(),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
