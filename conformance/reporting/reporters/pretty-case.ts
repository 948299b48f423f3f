// One failed or errored fixture, spelled out for a terminal.
import type colours from 'picocolors';
import type { CaseResult, Failure, Report } from '../../../schemas/generated/index.js';
import { isPackTest } from '../findings/catalogue.js';
import { isBug } from '../findings/findings.js';
import { type FindingView, failuresOf } from '../results/finding-views.js';
import { NO_EVIDENCE, rerunOf } from '../results/scope.js';
import { stepLines, stepsOf } from '../results/steps.js';
import { groupBy, wiresOf } from '../results/summary.js';
import { describeExpected, describeFailure, ruleBehind } from '../results/wording.js';

export type Palette = ReturnType<typeof colours.createColors>;
type Group = readonly [CaseResult, ...CaseResult[]];

const MAX_STEPS = 12;
const MAX_FAILURES = 6;
const MAX_NAMED_CASES = 5;

const indent = (text: string): string => text.replace(/^(?=.)/gm, '  ');

function failureLines(failures: readonly Failure[], file: string | undefined, paint: Palette): string[] {
  const shown = groupBy(failures.slice(0, MAX_FAILURES), ({ requirement }) => requirement);
  const lines = [...shown].flatMap(([requirement, group]) => [
    `${paint.bold(requirement)} ${group[0].statement}${group[0].known ? paint.dim(' (known)') : ''}`,
    ...group.flatMap((failure) => {
      const { line, expected, observed = '' } = failure;
      const rule = ruleBehind(failure);
      return [
        `  ${describeFailure(failure)} ${paint.cyan(`${file ?? 'line'}:${line}`)}`,
        ...(rule ? [paint.dim(`    ${rule}`)] : []),
        ...(expected === undefined
          ? []
          : [
              `    expected ${paint.green(describeExpected(expected))}`,
              `    observed ${paint.red(observed)}`,
            ]),
      ];
    }),
  ]);
  const more = failures.length - MAX_FAILURES;
  return more > 0 ? [...lines, `and ${more} more, in the JSON report`] : lines;
}

function block(
  heading: string,
  { stderr }: CaseResult,
  parts: readonly string[][],
  rerun: string | undefined,
  paint: Palette,
): string {
  const sections = [
    ...parts,
    stderr ? [paint.dim('the end of its stderr:'), indent(stderr)] : [],
    rerun ? [`${paint.dim('rerun:')} ${rerun}`] : [],
  ];
  const text = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${heading}\n${indent(text.join('\n\n'))}`;
}

export function findingBlock(view: FindingView, group: Group, report: Report, paint: Palette): string {
  const [first] = group;
  const failures = failuresOf(first, view.code);
  const label = (isBug(view) ? paint.red : paint.yellow)(paint.bold('FAILED'));
  const heading = [label, paint.bold(first.id), paint.dim(wiresOf(group)), `[${view.code}]`];
  const steps = first.timeline ? stepLines(stepsOf(first, failures[0]), MAX_STEPS) : [paint.dim(NO_EVIDENCE)];
  const advice = [`${paint.dim('effect:')} ${view.symptom}`, `${paint.dim('remedy:')} ${view.remedy}`];
  const parts = [failureLines(failures, first.file, paint), ...(isPackTest(first) ? [] : [steps, advice])];
  return block(heading.filter(Boolean).join(' '), first, parts, rerunOf(first, report), paint);
}

export function erroredBlock(group: Group, paint: Palette): string {
  const [first] = group;
  const ids = [...new Set(group.map(({ id }) => id))];
  const named = ids.length > MAX_NAMED_CASES ? `${group.length} cases` : ids.join(', ');
  const heading = `${paint.yellow(paint.bold('ERRORED'))} ${paint.bold(named)}`;
  return block(
    heading,
    first,
    [[first.reason ?? ''], stepLines(stepsOf(first), MAX_STEPS)],
    first.rerun,
    paint,
  );
}
