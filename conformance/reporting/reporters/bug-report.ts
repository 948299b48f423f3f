// One finding as Markdown for the runtime's issue tracker. Its reader has never heard of this suite.
import type { CaseResult, Report } from '../../../schemas/generated/index.js';
import { caseName } from '../../engine/case-result.js';
import { SEVERITY_MEANINGS, SEVERITY_NAMES } from '../findings/catalogue.js';
import { isBug } from '../findings/findings.js';
import { providerErrorIn } from '../findings/kinds/conditions.js';
import { byFixture, type FindingView, failuresOf } from '../results/finding-views.js';
import { portableCommand, withoutLocalPaths } from '../results/local-paths.js';
import { dateOf, NO_EVIDENCE, optionsOf, rerunOf } from '../results/scope.js';
import { stepLines, stepsOf } from '../results/steps.js';
import { wiresOf } from '../results/summary.js';
import { markdownCode as code, counted, markdownBlock, markdownText } from '../results/text.js';
import { describeExpected, describeFailure, ruleBehind } from '../results/wording.js';

const MAX_STEPS = 24;
const MAX_FAILURES = 4;
const MAX_FIXTURES = 20;
const MAX_REQUEST_LENGTH = 6000;

const folded = (summary: string, body: string): string =>
  `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;

function whatHappens(view: FindingView, result: CaseResult): string[] {
  const failures = failuresOf(result, view.code);
  const lines = failures.flatMap((failure) => [
    ...(providerErrorIn(failure) === undefined ? [describeFailure(failure)] : []),
    ...(failure.expected === undefined
      ? []
      : [`  expected ${describeExpected(failure.expected)}`, `  observed ${failure.observed ?? ''}`]),
  ]);
  const [first] = failures;
  return [
    '## What happens',
    markdownText(view.symptom),
    lines.length > 0 ? markdownBlock(lines.slice(0, 3 * MAX_FAILURES).join('\n')) : '',
    '## What should happen',
    first ? `${markdownText(first.statement)} (Requirement ${code(first.requirement)} of Harness Spec.)` : '',
  ];
}

function timeline(view: FindingView, result: CaseResult): string[] {
  if (!result.timeline) return ['## Timeline', NO_EVIDENCE];
  const steps = stepsOf(result, failuresOf(result, view.code)[0]);
  const marked = steps.find(({ isMarked }) => isMarked);
  const body = marked?.detail;
  return [
    '## Timeline',
    `This is the case ${code(caseName(result))}. The host is the program that calls the runtime.${marked ? ' The arrow marks the step that shows the problem.' : ''}`,
    markdownBlock(stepLines(steps, MAX_STEPS).join('\n')),
    body && body.length <= MAX_REQUEST_LENGTH
      ? folded('The body of that request', markdownBlock(body, 'json'))
      : '',
    result.stderr ? folded('The end of its stderr', markdownBlock(result.stderr)) : '',
  ];
}

function providerError(view: FindingView, result: CaseResult): string[] {
  const refusal = failuresOf(result, view.code).find((failure) => providerErrorIn(failure) !== undefined);
  if (!refusal) return [];
  const rule = ruleBehind(refusal);
  return [
    "## The provider's error",
    markdownBlock(providerErrorIn(refusal) ?? ''),
    `A scripted model gave this error, by its copy of the provider's rules${rule ? `: ${code(rule, 1000)}` : '.'}`,
  ];
}

function versions(report: Report): string {
  const { runtime, suite, settings } = report;
  const facts = {
    Runtime: `${runtime.name} ${runtime.version}`,
    Suite: `${suite.name} ${suite.version}, spec ${suite.spec_version}`,
    Date: dateOf(report),
    Options: optionsOf(report),
    Platform: settings?.platform,
  };
  return Object.entries(facts)
    .flatMap(([name, value]) => (value ? `- ${name}: ${code(value)}` : []))
    .join('\n');
}

export function bugReport(view: FindingView, report: Report): string {
  const result = view.results.find((one) => caseName(one) === caseName(view.example)) ?? view.results[0];
  const fixtures = byFixture(view.results).map((group) =>
    [`- ${code(group[0].id)}`, wiresOf(group)].filter(Boolean).join(' on '),
  );
  const more = fixtures.length - MAX_FIXTURES;
  const sections = [
    `# ${markdownText(view.title)}`,
    `**${SEVERITY_NAMES[view.severity]}** in ${code(`${report.runtime.name} ${report.runtime.version}`)}. ${SEVERITY_MEANINGS[view.severity]}`,
    view.overloaded &&
      'The machine was overloaded, so the runtime may only have been slow. Run it again before you file this.',
    view.results.every(({ unstable }) => unstable) && 'It does not happen in every run.',
    ...whatHappens(view, result),
    ...timeline(view, result),
    ...providerError(view, result),
    '## How to reproduce it',
    `Harness Spec is a conformance suite for agent runtimes. It plays the model from a script on a local port, so no API key is needed and no live provider was asked. With the package ${code(report.suite.name)} installed, run:`,
    markdownBlock(portableCommand(rerunOf(result, report)), 'sh'),
    folded(
      `It shows in ${counted(view.results.length, 'case')}`,
      [...fixtures.slice(0, MAX_FIXTURES), ...(more > 0 ? [`- and ${more} more`] : [])].join('\n'),
    ),
    isBug(view) && `## The usual fix\n\n${markdownText(view.remedy)}`,
    '## Versions',
    `${versions(report)}\n- Finding: ${code(view.code)}`,
  ];
  return withoutLocalPaths(`${sections.filter(Boolean).join('\n\n')}\n`);
}
