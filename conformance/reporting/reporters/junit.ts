// JUnit XML, a suite for each capability. A tolerated failure is skipped, so that a reader agrees with the exit code.
import junitBuilder, { type Builder, type TestCase } from 'junit-report-builder';
import type { CaseResult, Report } from '../../../schemas/generated/index.js';
import { caseName } from '../../engine/case-result.js';
import { withFindings } from '../findings/findings.js';
import { headlineOf, summaryLines } from '../results/finding-views.js';
import { stepLines, stepsOf } from '../results/steps.js';
import {
  byCapability,
  kindOfCase,
  kindOfFailure,
  marksOf,
  whyIncomplete,
  whyTolerated,
} from '../results/summary.js';
import { oneLine, plainCopy } from '../results/text.js';
import { describeExpected, describeFailure } from '../results/wording.js';

/** The builder escapes only the first end of a CDATA section in a text. */
const inCdata = (text: string): string => text.replaceAll(']]>', ']] >');

const MAX_STEPS = 100;

function explanationOf({ failures, file, reason }: CaseResult): string[] {
  if (failures.length === 0) return [reason ?? ''];
  return failures.flatMap((failure) => [
    `${failure.requirement} [${kindOfFailure(failure)}${failure.known ? ', known' : ''}] ${failure.statement}`,
    `  ${file ?? 'line'}:${failure.line} ${describeFailure(failure)}`,
    ...(failure.expected === undefined
      ? []
      : [`    expected ${describeExpected(failure.expected)}`, `    observed ${failure.observed ?? ''}`]),
  ]);
}

function describe(test: TestCase, result: CaseResult, report: Report): void {
  const { status, file, reason = '', stderr, rerun } = result;
  test
    .className(oneLine(result.capability))
    .name(oneLine(caseName(result)))
    .time(Math.round(result.duration_ms) / 1000);
  if (file) test.file(oneLine(file));
  if (status === 'passed') return;
  const failureKind = kindOfCase(result);
  const marks = marksOf(result)
    .map((mark) => ` (${mark})`)
    .join('');
  const headline = oneLine(status === 'failed' ? headlineOf(result, report) : reason) + marks;
  const body = [
    ...explanationOf(result),
    ...stepLines(stepsOf(result, result.failures[0]), MAX_STEPS),
    ...(rerun ? [`rerun: ${rerun}`] : []),
  ].join('\n');
  if (status === 'skipped') test.skipped().standardOutput(inCdata(headline));
  else if (whyTolerated(result, report)) test.skipped().standardOutput(inCdata(`${headline}\n${body}`));
  else if (status === 'errored') test.error(headline, 'errored', inCdata(body));
  else test.failure(headline, failureKind).stacktrace(inCdata(body));
  if (stderr) test.standardError(inCdata(stderr));
}

export function junit(untrusted: Report): string {
  const report = withFindings(plainCopy(untrusted));
  // The package's types put the builder under `default`, but it is the module itself.
  const builder = (junitBuilder as unknown as Builder)
    .newBuilder()
    .name(oneLine(`${report.runtime.name} ${report.runtime.version}`));
  for (const [position, [capability, results]] of byCapability(report.results).entries()) {
    const suite = builder
      .testSuite()
      .name(oneLine(capability))
      .property('spec_version', oneLine(report.suite.spec_version));
    // JUnit has no place for the run as a whole, so the first suite speaks for it.
    for (const [index, line] of (position === 0 ? summaryLines(report) : []).entries())
      suite.property(`summary.${index + 1}`, oneLine(line));
    for (const result of results) describe(suite.testCase(), result, report);
  }
  const objections = report.gate?.objections ?? [];
  const incomplete = whyIncomplete(report);
  if (incomplete || objections.length > 0) {
    const suite = builder.testSuite().name('the run');
    for (const { kind, subject, message } of objections)
      suite
        .testCase()
        .className(kind)
        .name(oneLine(subject))
        .failure(oneLine(`${subject} ${message}`), kind);
    if (incomplete)
      suite.testCase().className('incomplete').name('the run is complete').error(incomplete, 'incomplete');
  }
  return `${builder.build()}\n`;
}
