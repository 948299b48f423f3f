// Workflow commands that put the new findings on the page of a GitHub Actions run.
import type { Report } from '../../../schemas/generated/index.js';
import { caseName } from '../../engine/case-result.js';
import { SEVERITY_NAMES } from '../findings/catalogue.js';
import { isBug } from '../findings/findings.js';
import { type FindingView, failuresOf, viewsOf } from '../results/finding-views.js';
import { rerunOf } from '../results/scope.js';
import { clip, counted, plain } from '../results/text.js';
import { describeFailure } from '../results/wording.js';

/** GitHub shows this many of each level for one step, and drops the rest without a word. */
const MAX_OF_A_LEVEL = 10;
const MAX_LINE = 500;

interface Annotation {
  readonly level: 'error' | 'warning';
  readonly title: string;
  readonly lines: readonly string[];
  readonly place?: { readonly file: string; readonly line: number };
}

const escaped = (text: string, signs: RegExp): string => plain(text).replace(signs, encodeURIComponent);

function command({ level, title, lines, place }: Annotation): string {
  const properties = Object.entries({ ...place, title }).map(
    ([name, value]) => `${name}=${escaped(String(value), /[%\n:,#]/g)}`,
  );
  const message = lines.map((line) => clip(line, MAX_LINE)).join('\n');
  return `::${level} ${properties.join()}::${escaped(message, /[%\n]/g)}\n`;
}

function annotationOf(
  view: FindingView,
  report: Report,
  isInRepository: (file: string) => boolean,
): Annotation {
  const [result] = view.results;
  const [failure] = failuresOf(result, view.code);
  const { file } = result;
  return {
    level: !isBug(view) && report.gate?.fail_on === 'fault' ? 'warning' : 'error',
    title: `${SEVERITY_NAMES[view.severity]}: ${view.title} (${view.code})`,
    lines: [
      view.symptom,
      `${report.runtime.name} shows it in ${counted(view.newResults.length, 'case')}, such as ${caseName(result)}:`,
      failure ? describeFailure(failure) : '',
      `Remedy: ${view.remedy}`,
      `Rerun: ${rerunOf(result, report)}`,
    ],
    place: failure && file && isInRepository(file) ? { file, line: failure.line } : undefined,
  };
}

/** An annotation points at its fixture only if that is a file of the repository. */
export function annotations(report: Report, isInRepository: (file: string) => boolean): string {
  const errored = report.results.filter(({ status }) => status === 'errored');
  const others = {
    [`${counted(errored.length, 'case')} could not be judged`]: errored.map(
      (one) => `${caseName(one)}: ${one.reason}`,
    ),
    'The run differs from its baseline or lacks a capability':
      report.gate?.objections.map(({ subject, message }) => `${subject} ${message}`) ?? [],
  };
  const all = [
    ...viewsOf(report)
      .filter(({ newResults }) => newResults.length > 0)
      .map((view) => annotationOf(view, report, isInRepository)),
    ...Object.entries(others).flatMap(([title, lines]): Annotation[] =>
      lines.length > 0 ? [{ level: 'error', title, lines: lines.slice(0, MAX_OF_A_LEVEL) }] : [],
    ),
  ];
  return (['error', 'warning'] as const)
    .flatMap((level) => {
      const some = all.filter((one) => one.level === level);
      if (some.length <= MAX_OF_A_LEVEL) return some;
      const rest = some.splice(MAX_OF_A_LEVEL - 1).map(({ title }) => title);
      return [...some, { level, title: `And ${rest.length} more`, lines: rest }];
    })
    .map(command)
    .join('');
}
