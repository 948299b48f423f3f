// What changed between two runs.
import type { CaseResult, Report, ReportFinding } from '../../../schemas/generated/index.js';
import { brokenBy, caseName, wasJudged } from '../../engine/case-result.js';
import { type FailureKind, MEANINGS } from '../../engine/severity.js';
import { findingsOf } from '../findings/findings.js';
import { declaredIn, groupBy, kindOfFailure } from '../results/summary.js';
import { counted, markdownCode, oneLine } from '../results/text.js';

const HEADINGS = {
  core: `Worse. ${MEANINGS.core}`,
  policy: `Worse. ${MEANINGS.policy}`,
  'not-judged': 'Worse. No longer judged',
  fixed: 'Better',
  unstable: 'Unstable, so not counted',
  'now-judged': 'Now judged',
  added: 'Only in the later run',
  removed: 'Only in the earlier run',
};
const REGRESSIONS = ['core', 'policy', 'not-judged'];
const MAX_MARKDOWN_ROWS = 40;

type Outcome = Pick<CaseResult, 'status'> & { readonly broken: readonly string[] };

interface Change extends Pick<CaseResult, 'id' | 'wire'> {
  readonly kind: keyof typeof HEADINGS;
  readonly before?: Outcome;
  readonly after?: Outcome;
}

type Named = Pick<ReportFinding, 'code' | 'severity' | 'title'>;

export interface Comparison {
  readonly version: 1;
  readonly before: string;
  readonly after: string;
  readonly regressed: boolean;
  readonly capabilities: { readonly gained: readonly string[]; readonly dropped: readonly string[] };
  /** Those that only one of the runs has. One is gone only if the later run judged a case of it. */
  readonly findings: { readonly appeared: readonly Named[]; readonly gone: readonly Named[] };
  readonly changes: readonly Change[];
}

function kindOf(before: CaseResult | undefined, after: CaseResult | undefined): Change['kind'] | undefined {
  if (!before || !after) return before ? 'removed' : 'added';
  const earlier = brokenBy(before);
  if (before.status === after.status && earlier.join() === brokenBy(after).join()) return undefined;
  if (!wasJudged(after)) return wasJudged(before) || after.status === 'errored' ? 'not-judged' : 'fixed';
  if (before.unstable || after.unstable) return 'unstable';
  if (!wasJudged(before)) return 'now-judged';
  const fresh: FailureKind[] = after.failures
    .filter(({ requirement }) => !earlier.includes(requirement))
    .map(kindOfFailure);
  return fresh.includes('core') ? 'core' : (fresh[0] ?? 'fixed');
}

export function compare(before: Report, after: Report): Comparison {
  const casesOf = ({ results }: Report): Map<string, CaseResult> =>
    new Map(results.map((result) => [caseName(result), result]));
  const outcomeOf = (result?: CaseResult): Outcome | undefined =>
    result && { status: result.status, broken: brokenBy(result) };
  const [earlier, later] = [casesOf(before), casesOf(after)];
  const changes = [...new Map([...earlier, ...later])].flatMap(([name, { id, wire }]) => {
    const kind = kindOf(earlier.get(name), later.get(name));
    return kind
      ? { id, wire, kind, before: outcomeOf(earlier.get(name)), after: outcomeOf(later.get(name)) }
      : [];
  });
  const [had, has] = [declaredIn(before), declaredIn(after)];
  const dropped = [...had].filter((id) => !has.has(id));
  const [found, foundNow] = [findingsOf(before), findingsOf(after)];
  const without = (some: readonly ReportFinding[], others: readonly ReportFinding[]): Named[] =>
    some
      .filter(({ code }) => !others.some((other) => other.code === code))
      .map(({ code, severity, title }) => ({ code, severity, title }));
  const judgedNow = new Set(after.results.filter(wasJudged).map(caseName));
  const triedAgain = found.filter(({ cases }) => cases.some((one) => judgedNow.has(caseName(one))));
  return {
    version: 1,
    before: `${before.runtime.name} ${before.runtime.version}`,
    after: `${after.runtime.name} ${after.runtime.version}`,
    regressed: dropped.length > 0 || changes.some(({ kind }) => REGRESSIONS.includes(kind)),
    capabilities: { gained: [...has].filter((id) => !had.has(id)), dropped },
    findings: { appeared: without(foundNow, found), gone: without(triedAgain, foundNow) },
    changes,
  };
}

function sectionsOf({
  changes,
  capabilities,
  findings,
}: Comparison): [heading: string, lines: readonly string[]][] {
  const told = (outcome?: Outcome): string =>
    outcome ? [outcome.status, ...outcome.broken].join(' ') : 'absent';
  const groups = groupBy(changes, ({ kind }) => kind);
  const sections: [string, readonly string[]][] = Object.entries(HEADINGS).map(([kind, heading]) => [
    heading,
    groups
      .get(kind)
      ?.map((change) => `${caseName(change)}: ${told(change.before)} → ${told(change.after)}`) ?? [],
  ]);
  const named = (some: readonly Named[]): string[] => some.map(({ code, title }) => `${title} (${code})`);
  sections.unshift(
    ['New findings', named(findings.appeared)],
    ['Findings that are gone', named(findings.gone)],
  );
  sections.push(['Capabilities dropped', capabilities.dropped], ['Capabilities gained', capabilities.gained]);
  return sections.filter(([, lines]) => lines.length > 0);
}

const closing = ({ regressed, changes }: Comparison): string =>
  `${counted(changes.length, 'case')} changed, and ${regressed ? 'something' : 'nothing'} got worse.`;

export function comparisonText(comparison: Comparison): string {
  const sections = sectionsOf(comparison).map(([heading, lines]) =>
    [heading, ...lines.map((line) => `  - ${oneLine(line)}`)].join('\n'),
  );
  return `${[...sections, `From ${oneLine(`${comparison.before} to ${comparison.after}`)}: ${closing(comparison)}`].join('\n\n')}\n`;
}

export function comparisonMarkdown(comparison: Comparison): string {
  const sections = sectionsOf(comparison).map(([heading, lines]) => {
    const rows = lines.slice(0, MAX_MARKDOWN_ROWS).map((line) => `- ${markdownCode(line)}`);
    if (lines.length > rows.length) rows.push(`- and ${lines.length - rows.length} more`);
    return `### ${heading}\n\n${rows.join('\n')}`;
  });
  const title = `## From ${markdownCode(comparison.before)} to ${markdownCode(comparison.after)}`;
  return `${[title, closing(comparison), ...sections].join('\n\n')}\n`;
}
