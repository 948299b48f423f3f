import { stripVTControlCharacters } from 'node:util';
import colours from 'picocolors';
import type { CaseResult, Failure, Report, TimelineEntry } from '../../schemas/generated/index.js';

type Palette = ReturnType<typeof colours.createColors>;

const MAX_TIMELINE_LINES = 14;
const MAX_FAILURES = 6;
const MAX_NAMED_CASES = 5;

/** A runtime's text must not steer the terminal. */
const plain = (text: string): string => stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '');
const indent = (text: string, by: string): string => text.replace(/^(?=.)/gm, by);

export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

function failureLines(failures: readonly Failure[], file: string | undefined, paint: Palette): string[] {
  const shown = groupBy(failures.slice(0, MAX_FAILURES), ({ requirement }) => requirement);
  const lines = [...shown].flatMap(([requirement, group]) => [
    `${paint.bold(requirement)} ${group[0].statement}`,
    ...group.flatMap(({ message, line, expected, observed }) => [
      `  ${paint.cyan(`${file}:${line}`)} ${plain(message)}`,
      ...(expected === undefined
        ? []
        : [
            `    expected ${paint.green(plain(expected))}`,
            `    observed ${paint.red(plain(observed ?? ''))}`,
          ]),
    ]),
  ]);
  return failures.length > MAX_FAILURES
    ? [...lines, `and ${failures.length - MAX_FAILURES} more, in the JSON report`]
    : lines;
}

function timelineLines(timeline: readonly TimelineEntry[], paint: Palette): string[] {
  const lines = timeline.map(({ from, text }) => `${paint.dim(from.padEnd(8))} ${plain(text)}`);
  const excess = lines.length - MAX_TIMELINE_LINES;
  if (excess > 1) lines.splice(MAX_TIMELINE_LINES / 2, excess, paint.dim(`… ${excess} more`));
  return lines;
}

function block(heading: string, result: CaseResult, body: readonly string[], paint: Palette): string {
  const { timeline = [], stderr, rerun } = result;
  const sections = [
    body,
    timelineLines(timeline, paint),
    stderr ? [paint.dim('the end of its stderr:'), indent(plain(stderr), '  ')] : [],
    rerun ? [`${paint.dim('rerun:')} ${rerun}`] : [],
  ];
  const text = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${heading}\n${indent(text.join('\n\n'), '  ')}`;
}

/** A fixture that fails alike on several wires is shown once. */
function failedBlocks(results: readonly CaseResult[], paint: Palette): string[] {
  const alike = groupBy(results, ({ id, failures }) =>
    [id, ...failures.map(({ requirement, line }) => requirement + line)].join(),
  );
  return [...alike.values()].map((group) => {
    const [first] = group;
    const wires = group.flatMap(({ wire }) => wire ?? []).join(', ');
    const heading = `${paint.red(paint.bold('FAILED'))} ${paint.bold(first.id)} ${paint.dim(wires)}\n  ${plain(first.title ?? '')}\n`;
    return block(heading, first, failureLines(first.failures, first.file, paint), paint);
  });
}

function erroredBlocks(results: readonly CaseResult[], paint: Palette): string[] {
  return [...groupBy(results, ({ reason = '' }) => reason)].map(([reason, group]) => {
    const ids = [...new Set(group.map(({ id }) => id))];
    const named = ids.length > MAX_NAMED_CASES ? `${group.length} cases` : ids.join(', ');
    return block(
      `${paint.yellow(paint.bold('ERRORED'))} ${paint.bold(named)}`,
      group[0],
      [plain(reason)],
      paint,
    );
  });
}

function capabilityTable(results: readonly CaseResult[], paint: Palette): string {
  const groups = [...groupBy(results, ({ capability }) => capability)].sort(([a], [b]) =>
    b === 'core' || (a !== 'core' && a > b) ? 1 : -1,
  );
  const width = Math.max(...groups.map(([capability]) => capability.length));
  const rows = groups.map(([capability, group]) => {
    const byStatus = groupBy(group, ({ status }) => status);
    const counts = (['passed', 'failed', 'errored', 'skipped'] as const).flatMap((status) => {
      const count = byStatus.get(status)?.length;
      return count ? `${count} ${status}` : [];
    });
    const name = capability.padEnd(width);
    if (byStatus.has('failed') || byStatus.has('errored'))
      return `${paint.red('✗')} ${name}  ${counts.join(', ')}`;
    if (byStatus.has('passed')) return `${paint.green('✓')} ${name}  ${counts.join(', ')}`;
    return paint.dim(
      `- ${name}  ${counts.join()}: ${plain(group[0].reason ?? '').replace(`${capability}: `, '')}`,
    );
  });
  return rows.join('\n');
}

export function pretty({ runtime, results, summary, duration_ms = 0 }: Report, inColour: boolean): string {
  const paint = colours.createColors(inColour);
  const having = (wanted: string): CaseResult[] => results.filter(({ status }) => status === wanted);
  const broken = new Set(results.flatMap(({ failures }) => failures.map(({ requirement }) => requirement)));
  const counts = Object.entries(summary).map(([status, count]) => `${count} ${status}`);
  const closing = `${plain(`${runtime.name} ${runtime.version}`)}: ${counts.join(', ')} in ${(duration_ms / 1000).toFixed(1)} s`;
  const sections = [
    ...failedBlocks(having('failed'), paint),
    ...erroredBlocks(having('errored'), paint),
    runtime.supported ? capabilityTable(results, paint) : '',
    broken.size > 0
      ? `Requirements broken: ${[...broken].sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).join(', ')}`
      : '',
    paint.bold(closing),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
