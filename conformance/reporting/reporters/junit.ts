// JUnit XML, a suite for each capability. A tolerated failure is skipped, so that a reader agrees with the exit code.
import junitBuilder, { type Builder, type TestCase } from 'junit-report-builder';
import type { CaseResult, Report } from '../../../schemas/generated/index.js';
import { brokenBy, caseName } from '../../engine/case-result.js';
import { MEANINGS } from '../../engine/severity.js';
import {
  byCapability,
  explanationOf,
  kindOfCase,
  marksOf,
  whyIncomplete,
  whyTolerated,
} from '../results/summary.js';
import { oneLine, plainCopy } from '../results/text.js';

/** The builder escapes only the first end of a CDATA section in a text. */
const inCdata = (text: string): string => text.replaceAll(']]>', ']] >');

function describe(test: TestCase, result: CaseResult, report: Report): void {
  const { status, file, reason = '', timeline = [], stderr, rerun } = result;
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
  const headline =
    oneLine(status === 'failed' ? `${MEANINGS[failureKind]}: ${brokenBy(result).join(', ')}` : reason) +
    marks;
  const body = [
    ...explanationOf(result),
    ...timeline.map(({ from, text }) => `${from}: ${text}`),
    ...(rerun ? [`rerun: ${rerun}`] : []),
  ].join('\n');
  if (status === 'skipped') test.skipped().standardOutput(inCdata(headline));
  else if (whyTolerated(result, report)) test.skipped().standardOutput(inCdata(`${headline}\n${body}`));
  else if (status === 'errored') test.error(headline, 'errored', inCdata(body));
  else test.failure(headline, failureKind).stacktrace(inCdata(body));
  if (stderr) test.standardError(inCdata(stderr));
}

export function junit(untrusted: Report): string {
  const report = plainCopy(untrusted);
  // The package's types put the builder under `default`, but it is the module itself.
  const builder = (junitBuilder as unknown as Builder)
    .newBuilder()
    .name(oneLine(`${report.runtime.name} ${report.runtime.version}`));
  for (const [capability, results] of byCapability(report.results)) {
    const suite = builder
      .testSuite()
      .name(oneLine(capability))
      .property('spec_version', oneLine(report.suite.spec_version));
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
