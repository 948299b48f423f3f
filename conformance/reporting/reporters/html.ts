// One file with no script, in which each failure opens to its evidence.
import type { CaseResult, Report, ReportTally } from '../../../schemas/generated/index.js';
import { caseName, summaryOf } from '../../engine/case-result.js';
import { FAILURE_KINDS, MEANINGS } from '../../engine/severity.js';
import {
  alike,
  baselineLine,
  byCapability,
  coverageLine,
  failedWith,
  kindOfCase,
  scopeLine,
  whyIncomplete,
  whySkipped,
} from '../results/summary.js';
import { caseBlock, type PageState } from './html-case.js';
import { Diagrams } from './html-diagrams.js';
import { html, type Markup, page } from './page.js';

const STYLE = `
.counts { display: flex; flex-wrap: wrap; gap: .6rem; margin: 1rem 0; padding: 0; list-style: none }
.counts li { flex: 1 1 8rem; padding: .6rem .9rem; border: 1px solid var(--line); border-radius: 8px }
.counts b { display: block; font-size: 1.6rem; line-height: 1.2 }
.case { margin: .4rem 0; padding: .5rem .8rem; border: 1px solid var(--line); border-radius: 8px }
.case[open] > summary { margin-bottom: .6rem } .title { display: block; margin-left: 1.1rem }
.requirement { margin: .6rem 0; padding-left: .8rem; border-left: 3px solid var(--line) }
.chart, .steps, .wire { margin: .3rem 0 } .chart svg { border-radius: 6px }
.capabilities { min-width: 44rem } .capabilities td:first-child { width: 45% }
`;

async function section(
  tone: string,
  heading: string,
  results: readonly CaseResult[],
  pageState: PageState,
): Promise<Markup> {
  const blocks: Markup[] = [];
  for (const group of alike(results)) blocks.push(await caseBlock(group, pageState));
  return html`${blocks.length > 0 && html`<section id="${tone}"><h2 class="${tone}">${heading}</h2>${blocks}</section>`}`;
}

function capabilityRow(capability: string, group: readonly CaseResult[]): Markup {
  const { passed, errored, skipped } = summaryOf(group);
  const cases = group.map((result) => {
    const tone = result.status === 'failed' ? kindOfCase(result) : result.status;
    return html`<li><span class="${tone}">${result.status}</span> <code>${caseName(result)}</code> ${result.status === 'skipped' && result.reason}</li>`;
  });
  return html`<tr><td><details><summary><code>${capability}</code> <span class="faint">${whySkipped(group)}</span></summary><ul>${cases}</ul></details></td>
<td class="passed">${passed || ''}</td>${FAILURE_KINDS.map((failureKind) => html`<td class="${failureKind}">${failedWith(group, failureKind).length || ''}</td>`)}
<td class="errored">${errored || ''}</td><td class="skipped">${skipped || ''}</td></tr>`;
}

const missedList = (what: string, { missed }: ReportTally): Markup | false =>
  missed.length > 0 &&
  html`<details><summary>${what} not covered</summary><pre>${missed.join('\n')}</pre></details>`;

export async function htmlReport(report: Report): Promise<string> {
  const { runtime, results, summary, gate, coverage } = report;
  const pageState: PageState = { diagrams: new Diagrams(), requestsLength: 0 };
  const name = `${runtime.name} ${runtime.version}`;
  const incomplete = whyIncomplete(report);
  const counts = [
    ['passed', summary.passed, 'passed'],
    ['core', failedWith(results, 'core').length, 'fail core'],
    ['policy', failedWith(results, 'policy').length, 'differ in policy'],
    ['errored', summary.errored, 'errored'],
    ['skipped', summary.skipped, 'skipped'],
  ] as const;
  const objections =
    gate?.objections.map(({ subject, message }) => html`<li><code>${subject}</code> ${message}</li>`) ?? [];
  const body = html`<header><h1>${name}</h1><p class="faint">Harness Spec conformance: ${scopeLine(report)}</p></header>
<main>
${incomplete && html`<p class="core"><b>Incomplete: ${incomplete}.</b></p>`}
<ul class="counts">${counts.map(([tone, count, label]) => html`<li><b class="${count > 0 ? tone : 'faint'}">${count}</b> ${label}</li>`)}</ul>
<p>${baselineLine(report)}</p>
${objections.length > 0 && html`<section id="gate"><h2 class="core">Baseline and required capabilities</h2><ul>${objections}</ul></section>`}
${await section('core', MEANINGS.core, failedWith(results, 'core'), pageState)}
${await section('policy', MEANINGS.policy, failedWith(results, 'policy'), pageState)}
${await section(
  'errored',
  'Could not be judged',
  results.filter(({ status }) => status === 'errored'),
  pageState,
)}
<h2>By capability</h2>
<div class="scrolls"><table class="capabilities"><tr><th>Capability</th><th>Passed</th><th>Failed: core</th><th>Failed: policy</th><th>Errored</th><th>Skipped</th></tr>
${byCapability(results).map(([capability, group]) => capabilityRow(capability, group))}</table></div>
${coverage && html`<h2>Coverage</h2><p>${coverageLine(report)}</p>${missedList('Transitions', coverage.transitions)}${missedList('Requirements', coverage.requirements)}`}
</main>${pageState.diagrams.definitions}`;
  return page(`${name}: Harness Spec`, body, STYLE);
}
