import colours from 'picocolors';
import type { CaseResult, Failure, Report, TimelineEntry } from '../../../schemas/generated/index.js';
import { caseName, inNaturalOrder } from '../../engine/case-result.js';
import { FAILURE_KINDS, MEANINGS } from '../../engine/severity.js';
import {
  alike,
  baselineLine,
  byCapability,
  countsLine,
  coverageLine,
  failedWith,
  groupBy,
  isKnown,
  kindOfCase,
  kindOfFailure,
  policyLine,
  warningsOf,
  whySkipped,
  wiresOf,
} from '../results/summary.js';
import { plainCopy } from '../results/text.js';

type Palette = ReturnType<typeof colours.createColors>;

const MAX_TIMELINE_LINES = 14;
const MAX_FAILURES = 6;
const MAX_NAMED_CASES = 5;
const MAX_NAME_WIDTH = 40;

const indent = (text: string, by: string): string => text.replace(/^(?=.)/gm, by);

/** A CI runner obeys a line of its log that starts with `::` or holds `##[`. */
const inert = (text: string): string =>
  text.replace(/^([^\S\n]*):(?=:)/gm, '$1: ').replace(/##(?=\[|vso\[)/g, '## ');

function failureLines(failures: readonly Failure[], file: string | undefined, paint: Palette): string[] {
  const shown = groupBy(failures.slice(0, MAX_FAILURES), ({ requirement }) => requirement);
  const lines = [...shown].flatMap(([requirement, group]) => [
    `${paint.bold(requirement)} ${group[0].statement}${group[0].known ? paint.dim(' (known)') : ''}`,
    ...group.flatMap(({ message, line, expected, observed }) => [
      `  ${paint.cyan(`${file}:${line}`)} ${message}`,
      ...(expected === undefined
        ? []
        : [`    expected ${paint.green(expected)}`, `    observed ${paint.red(observed ?? '')}`]),
    ]),
  ]);
  return failures.length > MAX_FAILURES
    ? [...lines, `and ${failures.length - MAX_FAILURES} more, in the JSON report`]
    : lines;
}

function timelineLines(timeline: readonly TimelineEntry[], paint: Palette): string[] {
  const lines = timeline.map(({ from, text }) => `${paint.dim(from.padEnd(8))} ${text}`);
  const excess = lines.length - MAX_TIMELINE_LINES;
  if (excess > 1) lines.splice(MAX_TIMELINE_LINES / 2, excess, paint.dim(`… ${excess} more`));
  return lines;
}

function block(heading: string, result: CaseResult, body: readonly string[], paint: Palette): string {
  const { timeline = [], stderr, rerun } = result;
  const sections = [
    body,
    timelineLines(timeline, paint),
    stderr ? [paint.dim('the end of its stderr:'), indent(stderr, '  ')] : [],
    rerun ? [`${paint.dim('rerun:')} ${rerun}`] : [],
  ];
  const text = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${heading}\n${indent(text.join('\n\n'), '  ')}`;
}

function failedBlocks(results: readonly CaseResult[], paint: Palette): string[] {
  return alike(results.filter((result) => !isKnown(result))).map((group) => {
    const [first] = group;
    const failureKind = kindOfCase(first);
    const label = (failureKind === 'core' ? paint.red : paint.yellow)(paint.bold('FAILED'));
    const marks = `[${failureKind}${first.unstable ? ', unstable' : ''}]`;
    const heading = `${label} ${paint.bold(first.id)} ${paint.dim(wiresOf(group))} ${marks}\n  ${first.title ?? ''}\n`;
    return block(heading, first, failureLines(first.failures, first.file, paint), paint);
  });
}

function erroredBlocks(results: readonly CaseResult[], paint: Palette): string[] {
  return [...groupBy(results, ({ reason = '' }) => reason)].map(([reason, group]) => {
    const ids = [...new Set(group.map(({ id }) => id))];
    const named = ids.length > MAX_NAMED_CASES ? `${group.length} cases` : ids.join(', ');
    return block(`${paint.yellow(paint.bold('ERRORED'))} ${paint.bold(named)}`, group[0], [reason], paint);
  });
}

function capabilityTable(results: readonly CaseResult[], paint: Palette): string {
  const all = byCapability(results);
  const isUndeclared = ([capability, group]: (typeof all)[number]): boolean =>
    group.every(({ reason }) => reason === `${capability}: not declared`);
  const groups = all.filter((entry) => !isUndeclared(entry));
  const undeclared = all.filter(isUndeclared).map(([capability]) => capability);
  const width = Math.min(
    MAX_NAME_WIDTH,
    groups.reduce((widest, [{ length }]) => Math.max(widest, length), 0),
  );
  const rows = groups.map(([capability, group]) => {
    const byStatus = groupBy(group, ({ status }) => status);
    const counts = (['passed', 'failed', 'errored', 'skipped'] as const).flatMap((status) => {
      const count = byStatus.get(status)?.length;
      return count ? `${count} ${status}` : [];
    });
    const name = capability.padEnd(width);
    if (byStatus.has('failed') || byStatus.has('errored'))
      return `${paint.red('✗')} ${name}  ${counts.join(', ')}`;
    if (byStatus.has('passed')) {
      const skipped = byStatus.get('skipped');
      return `${paint.green('✓')} ${name}  ${counts.join(', ')}${skipped ? paint.dim(` (${whySkipped(skipped)})`) : ''}`;
    }
    return paint.dim(`- ${name}  ${counts.join()}: ${whySkipped(group)}`);
  });
  if (undeclared.length > 0) rows.push(paint.dim(`- skipped as not declared: ${undeclared.join(', ')}`));
  return rows.join('\n');
}

function brokenLines(results: readonly CaseResult[]): string {
  // A pack's own cases cite no requirement.
  const failures = results.flatMap((result) => (result.requirements.length > 0 ? result.failures : []));
  const lines = FAILURE_KINDS.flatMap((failureKind) => {
    const ids = new Set(
      failures.flatMap((failure) => (kindOfFailure(failure) === failureKind ? failure.requirement : [])),
    );
    return ids.size > 0
      ? `  ${MEANINGS[failureKind]} (${failureKind}): ${[...ids].sort(inNaturalOrder).join(', ')}`
      : [];
  });
  return lines.length > 0 ? ['Requirements broken:', ...lines].join('\n') : '';
}

export function pretty(untrusted: Report, inColour: boolean): string {
  const report = plainCopy(untrusted);
  const { runtime, results, gate, shard, duration_ms = 0 } = report;
  const paint = colours.createColors(inColour);
  const unstable = results.filter((result) => result.unstable).map(caseName);
  const part = shard ? `, shard ${shard.index}/${shard.count}` : '';
  const closing = `${runtime.name} ${runtime.version}${part}: ${countsLine(report)} in ${(duration_ms / 1000).toFixed(1)} s`;
  const sections = [
    ...FAILURE_KINDS.flatMap((failureKind) => failedBlocks(failedWith(results, failureKind), paint)),
    ...erroredBlocks(
      results.filter(({ status }) => status === 'errored'),
      paint,
    ),
    runtime.supported ? capabilityTable(results, paint) : '',
    brokenLines(results),
    unstable.length > 0 ? `Unstable: ${unstable.join(', ')}` : '',
    warningsOf(report)
      .map((warning) => `${paint.yellow('warning:')} ${warning}`)
      .join('\n'),
    gate?.objections
      .map(({ subject, message }) => `${paint.red('✗')} ${paint.bold(subject)} ${message}`)
      .join('\n'),
    [coverageLine(report), baselineLine(report), policyLine(report), paint.bold(closing)]
      .filter(Boolean)
      .join('\n'),
  ];
  return inert(`${sections.filter(Boolean).join('\n\n')}\n`);
}
