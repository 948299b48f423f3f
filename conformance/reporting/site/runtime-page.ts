// One runtime: how it was run, the evidence for each finding, and the reason for each other cell.
import type { CaseResult, Failure, Report } from '../../../schemas/generated/index.js';
import { SEVERITY_NAMES } from '../findings/catalogue.js';
import { isBug } from '../findings/findings.js';
import { html, type Markup, withCodeSpans } from '../reporters/page.js';
import {
  byFixture,
  type FindingView,
  failuresOf,
  findingsLine,
  remarksOn,
} from '../results/finding-views.js';
import { dateOf, NO_EVIDENCE, optionsOf, partialLine, rerunOf, skipsOf } from '../results/scope.js';
import { abridge, stepsOf } from '../results/steps.js';
import { countsLine, wiresOf } from '../results/summary.js';
import { counted } from '../results/text.js';
import { describeExpected, describeFailure } from '../results/wording.js';
import type { Matrix } from './harms.js';
import { DISPUTE, findingPath, runtimePath, type SitePage } from './layout.js';
import type { Runtime } from './runtimes.js';
import { coverageOf, explanationOf, SCRIPTED, STATE_NAMES } from './wording.js';

const MAX_STEPS = 14;

export const provenanceOf = (report: Report): Markup =>
  html`Version <code>${report.runtime.version}</code>, judged against spec ${report.suite.spec_version} on ${dateOf(report) ?? 'a date that was not recorded'}${optionsOf(report) && html`, with <code>${optionsOf(report)}</code>`}.`;

function timelineOf(result: CaseResult, failure?: Failure): Markup {
  const steps = abridge(stepsOf(result, failure), MAX_STEPS).map((step) =>
    typeof step === 'number'
      ? html`<li class="faint">${counted(step, 'more step')}</li>`
      : html`<li${step.isMarked && html` class="marked"`}><b>${step.from}</b> <span>${step.text}${step.isMarked && html` <strong>← here</strong>`}</span></li>`,
  );
  return steps.length > 0 ? html`<ol class="steps">${steps}</ol>` : html`<p class="faint">${NO_EVIDENCE}</p>`;
}

const failureMarkup = (failure: Failure): Markup =>
  html`<dl><dt>Required</dt><dd>${withCodeSpans(failure.statement)} <span class="faint">${failure.requirement}</span></dd>
<dt>What happened</dt><dd>${describeFailure(failure)}</dd>
${failure.expected !== undefined && html`<dt>Expected</dt><dd><code>${describeExpected(failure.expected)}</code></dd><dt>Observed</dt><dd><code>${failure.observed}</code></dd>`}</dl>`;

function findingSection(finding: FindingView, { name, report }: Runtime): Markup {
  const { code, title, severity, symptom, remedy, results } = finding;
  const [example] = results;
  const [failure] = failuresOf(example, code);
  // The saved command may name the runtime by a path on the machine that judged it.
  const settings = { selection: [], options: [], ...report.settings, runtime: name };
  const command = rerunOf({ ...example, rerun: undefined }, { ...report, settings });
  return html`\n<section class="finding" id="${code}"><h3><a href="#${code}">${title}</a></h3>
<p><b class="badge ${isBug(finding) ? 'bug' : 'differs'}">${SEVERITY_NAMES[severity]}</b> <code>${code}</code> in ${name}, ${remarksOn(finding, report)}</p>
<p>${withCodeSpans(symptom)}</p>
<h4>The test: ${example.title ?? example.id}</h4>
${failure && failureMarkup(failure)}
${timelineOf(example, failure)}
<h4>See it yourself</h4><pre>${command}</pre>
<h4>The usual fix</h4><p>${withCodeSpans(remedy)}</p>
<details><summary>The cases in which it showed</summary><ul>${byFixture(results).map((group) => html`<li><code>${group[0].id}</code> ${wiresOf(group)}</li>`)}</ul></details>
<p class="faint">${provenanceOf(report)} ${SCRIPTED} <a href="../${findingPath(code)}">Compare other runtimes</a>, or <a href="../${DISPUTE}">dispute this finding</a>.</p></section>`;
}

function otherCells(runtime: Runtime, { harms }: Matrix): Markup[] {
  return (['safe', 'partly', 'untried'] as const).flatMap((state) => {
    const items = harms.flatMap(({ code, title, cells }) =>
      cells
        .filter((cell) => cell.runtime === runtime && cell.state === state)
        .map(
          (cell) =>
            html`\n<li id="${code}"><b class="badge ${state}">${STATE_NAMES[state]}</b> <a href="../${findingPath(code)}">${title}</a><br>${explanationOf(cell)}</li>`,
        ),
    );
    return items.length > 0
      ? html`<h2 id="${state}">${STATE_NAMES[state]}</h2><ul class="cells">${items}</ul>`
      : [];
  });
}

function leftOut(report: Report): Markup {
  const errored = byFixture(report.results.filter(({ status }) => status === 'errored')).map(
    ([{ id, reason }]) => html`<li><code>${id}</code> could not be judged: ${reason}</li>`,
  );
  const skipped = skipsOf(report).map(
    ({ capability, count, reason }) =>
      html`\n<li><code>${capability}</code>, ${counted(count, 'case')}: ${reason}</li>`,
  );
  const items = [...errored, ...skipped];
  return html`${items.length > 0 && html`<h2 id="left-out">Cases without a verdict</h2><details><summary>${report.summary.skipped} skipped and ${report.summary.errored} errored, with the reasons</summary><ul>${items}</ul></details>`}`;
}

export function runtimePage(runtime: Runtime, matrix: Matrix): SitePage {
  const { name, description, report, findings, wires } = runtime;
  const contents = findings.map(
    (finding) =>
      html`<li><a href="#${finding.code}">${finding.title}</a>${!isBug(finding) && html` <span class="faint">(policy)</span>`}</li>`,
  );
  const body = html`<article><h1>${name}</h1>
<p class="lead">${description}</p>
<dl><dt>Result</dt><dd><b>${findingsLine(findings)}</b></dd>
<dt>Judged on</dt><dd>${coverageOf(runtime, matrix)}. ${partialLine(report)}</dd>
<dt>Cases</dt><dd>${countsLine(report)}</dd>
<dt>Wires</dt><dd>${wires.join(', ') || 'None. It uses no model.'}</dd>
<dt>The run</dt><dd>${provenanceOf(report)} ${SCRIPTED} The manual gives <a href="../manual/implementers/runtime-settings.html">each runtime's settings</a>.</dd></dl>
${findings.length > 0 && html`<h2 id="findings">Findings, worst first</h2><ol>${contents}</ol>${findings.map((finding) => findingSection(finding, runtime))}`}
${otherCells(runtime, matrix)}
${leftOut(report)}</article>`;
  return { path: runtimePath(name), title: name, body };
}
