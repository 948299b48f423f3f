// For a terminal. It fits one screen, and spells cases out only if they are few or if asked to.
import colours from 'picocolors';
import type { CaseResult, Report } from '../../../schemas/generated/index.js';
import { caseName } from '../../engine/case-result.js';
import { isPackTest, SEVERITY_NAMES } from '../findings/catalogue.js';
import { isBug } from '../findings/findings.js';
import {
  baselineLine,
  byFixture,
  type FindingView,
  remarksOn,
  updateWarning,
  verdictLine,
  viewsOf,
} from '../results/finding-views.js';
import { partialLine, rerunOf, scopeLine, skipsOf } from '../results/scope.js';
import {
  byCapability,
  countsLine,
  coverageLine,
  declaredIn,
  erroredByReason,
  failLine,
  groupBy,
  passLine,
  policyLine,
  warningsOf,
} from '../results/summary.js';
import { clip, oneLine, plainCopy } from '../results/text.js';
import { erroredBlock, findingBlock, type Palette } from './pretty-case.js';

export interface PrettyOptions {
  /** Spells out every failed case, and lists every capability. */
  readonly verbose?: boolean;
}

const SCREEN = { lines: 40, columns: 110 };
const MAX_SPELLED_OUT = 2;
const MAX_FINDINGS = 22;
const MAX_LISTED = 5;
const MAX_NAME_WIDTH = 32;

/** A CI runner obeys a line of its log that starts with `::` or holds `##[`. */
const withoutCiCommands = (text: string): string =>
  text.replace(/^([^\S\n]*):(?=:)/gm, '$1: ').replace(/##(?=\[|vso\[)/g, '## ');

const fitted = (line: string): string => clip(oneLine(line), SCREEN.columns - 1);
const widthOf = (names: readonly string[]): number =>
  Math.min(MAX_NAME_WIDTH, Math.max(0, ...names.slice(0, 1000).map(({ length }) => length)));

function atMost(lines: readonly string[], count: number, what: string): string[] {
  if (lines.length <= count) return [...lines];
  return [...lines.slice(0, count - 1), `  and ${lines.length - count + 1} more ${what}`];
}

function findingLines(views: readonly FindingView[], report: Report, paint: Palette): string[] {
  const width = widthOf(views.map(({ code }) => code));
  return [...groupBy(views, ({ severity }) => severity).values()].flatMap((group) => [
    paint.bold(SEVERITY_NAMES[group[0].severity]),
    ...group.flatMap((view) => {
      const tone = view.newResults.length === 0 ? paint.dim : isBug(view) ? paint.red : paint.yellow;
      const remarks = remarksOn(view, report);
      const fixtures = byFixture(view.newResults).map(([{ id }]) => id);
      const line = `  ${tone(view.code.padEnd(width))}  ${view.title} ${paint.dim(`(${remarks})`)}`;
      const isNamed = views.length <= MAX_LISTED && fixtures.length > 0;
      return isNamed ? [line, paint.dim(fitted(`    in ${fixtures.join(', ')}`))] : line;
    }),
  ]);
}

/** When there are too many, those that the baseline has make room for the new. */
function findingList(views: readonly FindingView[], report: Report, paint: Palette, room: number): string {
  const shown = new Set(
    views
      .toSorted((one, other) => Number(!one.newResults.length) - Number(!other.newResults.length))
      .slice(0, room),
  );
  const lines = findingLines(
    views.filter((view) => shown.has(view)),
    report,
    paint,
  );
  return [...lines, ...(views.length > room ? [`and ${views.length - room} more`] : [])].join('\n');
}

function skipLines(report: Report): string[] {
  const skips = skipsOf(report);
  const width = widthOf(skips.map(({ capability }) => capability));
  const cases = groupBy(report.results, ({ capability }) => capability);
  return skips.map(({ capability, count, reason }) => {
    const share = `${String(count).padStart(3)} of ${String(cases.get(capability)?.length).padEnd(3)}`;
    return `  ${capability.padEnd(width)}  ${share}  ${oneLine(reason)}`;
  });
}

function judgedLines(results: readonly CaseResult[], paint: Palette): string {
  const groups = byCapability(results.filter(({ status }) => status !== 'skipped'));
  const width = widthOf(groups.map(([capability]) => capability));
  return groups
    .map(([capability, group]) => {
      const counts = [...groupBy(group, ({ status }) => status)].map(
        ([status, some]) => `${some.length} ${status}`,
      );
      const mark = group.every(({ status }) => status === 'passed') ? paint.green('✓') : paint.red('✗');
      return `${mark} ${capability.padEnd(width)}  ${counts.join(', ')}`;
    })
    .join('\n');
}

export function pretty(untrusted: Report, inColour: boolean, { verbose }: PrettyOptions = {}): string {
  const report = plainCopy(untrusted);
  const { runtime, results, gate, duration_ms } = report;
  const paint = colours.createColors(inColour);
  const limit = (count: number): number => (verbose ? Infinity : count);
  const name = `${runtime.name} ${runtime.version}`;
  const views = viewsOf(report);

  const failed = views.flatMap((view) => byFixture(view.newResults).map((group) => ({ view, group })));
  const isSpelledOut = failed.length <= limit(MAX_SPELLED_OUT) || results.every(isPackTest);
  const unstable = results.filter((result) => result.unstable).map(caseName);
  const objections = (gate?.objections ?? []).map(
    ({ subject, message }) => `${paint.red('✗')} ${paint.bold(subject)} ${message}`,
  );
  const [worst] = failed;

  const opening = [
    [paint.bold(`${name}: ${verdictLine(views, report)}`), paint.dim(scopeLine(report)), partialLine(report)]
      .filter(Boolean)
      .join('\n'),
    findingList(views, report, paint, limit(MAX_FINDINGS)),
    ...(isSpelledOut ? failed.map(({ view, group }) => findingBlock(view, group, report, paint)) : []),
    ...atMost(
      erroredByReason(report).map((group) => erroredBlock(group, paint)),
      limit(MAX_SPELLED_OUT + 1),
      'kinds of error',
    ),
    verbose && judgedLines(results, paint),
  ];
  const time = duration_ms === undefined ? '' : ` in ${(duration_ms / 1000).toFixed(1)} s`;
  const passed = passLine(report);
  const whyFailed = failLine(report);
  const warnings = [...warningsOf(report), updateWarning(views, report)].filter(Boolean);
  const closing = [
    atMost(objections, limit(2 * MAX_LISTED), 'objections').join('\n'),
    [
      unstable.length > 0 && (verbose ? String : fitted)(`Unstable: ${unstable.join(', ')}`),
      ...warnings.map((warning) => `${paint.yellow('warning:')} ${warning}`),
      !isSpelledOut &&
        worst &&
        `Add --verbose to see every case, or run the worst alone:\n  ${rerunOf(worst.group[0], report)}`,
      coverageLine(report, { withTransitions: verbose || declaredIn(report).has('spec.loop') }),
      baselineLine(views, report),
      policyLine(report),
      paint.bold(`${name}: ${countsLine(report)}${time}`),
      passed && paint.green(passed),
      whyFailed && paint.red(whyFailed),
    ]
      .filter(Boolean)
      .join('\n'),
  ];
  const joined = (sections: readonly unknown[]): string => sections.filter(Boolean).join('\n\n');
  const room = SCREEN.lines - joined([...opening, 'Skipped', ...closing]).split('\n').length;
  const skips = atMost(skipLines(report), limit(Math.max(3, room)), 'capabilities, which --verbose lists');
  const skipped =
    skips.length > 0 && paint.dim(['Skipped cases', ...skips.map(verbose ? String : fitted)].join('\n'));
  return withoutCiCommands(`${joined([...opening, skipped, ...closing])}\n`);
}
