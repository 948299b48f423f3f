// One file with no script. It opens with the findings, and each leads to its evidence.
import type { CaseResult, Report, ReportTally } from '../../../schemas/generated/index.js';
import { summaryOf } from '../../engine/case-result.js';
import { SEVERITY_MEANINGS, SEVERITY_NAMES } from '../findings/catalogue.js';
import { isBug } from '../findings/findings.js';
import {
  baselineLine,
  byFixture,
  type FindingView,
  failuresOf,
  remarksOn,
  updateWarning,
  verdictLine,
  viewsOf,
} from '../results/finding-views.js';
import { partialLine, scopeLine } from '../results/scope.js';
import {
  byCapability,
  countsLine,
  coverageLine,
  erroredByReason,
  failedWith,
  failLine,
  groupBy,
  policyLine,
  warningsOf,
  whyIncomplete,
  whySkipped,
  wiresOf,
} from '../results/summary.js';
import { counted } from '../results/text.js';
import { ChartDiagrams } from './chart-diagrams.js';
import { caseBlock, type PageState } from './html-case.js';
import { html, type Markup, page, withCodeSpans } from './page.js';
import { SEQUENCE_STYLE, SequenceDiagrams } from './sequence-diagram.js';

const STYLE = `
body { max-width: 60rem } :focus-visible { outline: 2px solid var(--link); outline-offset: 2px }
h2 { margin-top: 2.6rem; font-size: 1.35rem } .tight { white-space: nowrap }
[data-harm] { --tone: var(--core); --tint: color-mix(in srgb, var(--tone) 7%, var(--paper)) }
[data-harm=policy] { --tone: var(--policy) } [data-harm=errored] { --tone: var(--errored) }
.verdict { margin: .7rem 0 .2rem; font-size: 1.25rem; font-weight: 600; line-height: 1.3 }
.notice { margin: .6rem 0; padding: .5rem .8rem; background: var(--well); border-left: 4px solid var(--policy); border-radius: 4px }
.overview h2 { margin: 1.1rem 0 .2rem; font-size: 1rem; color: var(--tone) } .overview h2 span { font-weight: 400 }
.overview ul { margin: 0; padding: 0; list-style: none; border-left: 4px solid var(--tone) }
.overview li { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; padding: .2rem 0 .2rem .7rem }
.finding { margin: 1rem 0 1.6rem; padding: .8rem 1rem; border: 1px solid var(--line); border-top: 4px solid var(--tone); border-radius: 8px; scroll-margin-top: .5rem }
.finding:target, .case:has(:target) { outline: 2px solid var(--link) }
.finding h3 { margin: 0; font-size: 1.15rem } .finding .harm { color: var(--tone) }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .25rem 1rem; margin: .7rem 0 } dt { font-weight: 600 } dd { margin: 0 }
.values { margin: .2rem 0; gap: 0 .8rem } .values dt { font-weight: 400; color: var(--faint) }
.case { border-top: 1px solid var(--line) } summary { padding: .25rem 0 } .request summary { padding: 0; min-height: 24px }
.evidence { padding-bottom: .6rem; scroll-margin-top: 3rem } .others { border-top: 1px solid var(--line) } .others .case { margin-left: 1rem }
.requirement { margin: .6rem 0; padding-left: .8rem; border-left: 3px solid var(--tone) } .requirement ul { margin: 0; padding: 0; list-style: none }
.command { user-select: all } .chart svg { max-width: max(100%, 48rem); height: auto; border-radius: 6px }
.capabilities thead th { position: sticky; top: 0; background: var(--paper) } .capabilities summary { padding: 0; min-height: 24px }
.capabilities :is(td, th) + * { width: 1%; text-align: right; white-space: nowrap } .capabilities ul { margin: .3rem 0; padding-left: 1.1rem }
@media (max-width: 40rem) { body { padding: 1rem .6rem 3rem } .finding { padding: .6rem } .advice { display: block } .advice dd { margin-bottom: .4rem }
  .others .case { margin-left: 0 } .capabilities :is(td, th) { padding: .25rem .2rem; font-size: 12px } }
`;

function overview(views: readonly FindingView[], report: Report): Markup {
  const groups = [...groupBy(views, ({ severity }) => severity).values()].map((group) => {
    const [{ severity }] = group;
    return html`<div data-harm="${severity}"><h2>${SEVERITY_NAMES[severity]} <span class="faint">${SEVERITY_MEANINGS[severity]}</span></h2>
<ul>${group.map((view) => html`<li><a href="#${view.code}">${view.title}</a> <span class="faint">${remarksOn(view, report)}</span></li>`)}</ul></div>`;
  });
  return html`<nav id="findings" class="overview" aria-label="Findings">${groups}</nav>`;
}

async function findingBlock(view: FindingView, pageState: PageState): Promise<Markup> {
  const { code, severity, title, symptom, remedy, accepted, results } = view;
  const blocks: Markup[] = [];
  for (const result of results)
    blocks.push(
      await caseBlock(result, failuresOf(result, code), pageState, blocks.length === 0 && isBug(view)),
    );
  const [example, ...others] = blocks;
  const link =
    accepted?.link &&
    /^https?:\/\//i.test(accepted.link) &&
    html`<a href="${accepted.link}">${accepted.link}</a>`;
  return html`<article class="finding" id="${code}" data-harm="${severity}"><h3>${title}</h3>
<p><b class="harm">${SEVERITY_NAMES[severity]}</b> · <a href="#${code}"><code>${code}</code></a> · ${remarksOn(view, pageState.report)} · <a href="#findings">All findings</a></p>
<dl class="advice"><dt>What a user sees</dt><dd>${withCodeSpans(symptom)}</dd><dt>${isBug(view) ? 'The usual fix' : 'What to do'}</dt><dd>${withCodeSpans(remedy)}</dd>
${accepted && html`<dt>Accepted because</dt><dd>${accepted.reason} ${link}</dd>`}</dl>
${example}${others.length > 0 && html`<details class="others"><summary>${counted(others.length, 'more case')}</summary>${others}</details>`}</article>`;
}

async function findingSection(
  id: string,
  heading: string,
  views: readonly FindingView[],
  pageState: PageState,
): Promise<Markup | false> {
  const blocks: Markup[] = [];
  for (const view of views) blocks.push(await findingBlock(view, pageState));
  return blocks.length > 0 && html`<section id="${id}"><h2>${heading}</h2>${blocks}</section>`;
}

async function erroredSection(pageState: PageState): Promise<Markup | false> {
  const blocks: Markup[] = [];
  for (const [first, ...others] of erroredByReason(pageState.report)) {
    const ids = byFixture(others).map(
      (group) => html`<li><code>${group[0].id}</code> ${wiresOf(group)}</li>`,
    );
    blocks.push(html`${await caseBlock(first, [], pageState, blocks.length === 0)}
${others.length > 0 && html`<details><summary>${counted(others.length, 'more case')} with that error</summary><ul>${ids}</ul></details>`}`);
  }
  return (
    blocks.length > 0 &&
    html`<section id="errored" data-harm="errored"><h2>Could not be judged</h2>${blocks}</section>`
  );
}

function countCells(results: readonly CaseResult[]): Markup[] {
  const { passed, errored, skipped } = summaryOf(results);
  const [core, policy] = [failedWith(results, 'core').length, failedWith(results, 'policy').length];
  return Object.entries({ passed, core, policy, errored, skipped }).map(
    ([tone, count]) => html`<td class="${tone}">${count || ''}</td>`,
  );
}

function capabilityRow(capability: string, group: readonly CaseResult[]): Markup {
  const alike = groupBy(group, ({ id, status, reason }) => `${id} ${status} ${reason}`);
  const cases = [...alike.values()].map((same) => {
    const [{ id, status, reason }] = same;
    return html`<li>${status} <code>${id}</code> <span class="faint">${wiresOf(same)}</span> ${status === 'skipped' && reason}</li>`;
  });
  return html`<tr><td><details><summary><code>${capability}</code> <span class="faint">${whySkipped(group)}</span></summary><ul>${cases}</ul></details></td>${countCells(group)}</tr>`;
}

const missedList = (what: string, { missed }: ReportTally): Markup | false =>
  missed.length > 0 &&
  html`<details><summary>${what} not covered</summary><pre tabindex="0">${missed.join('\n')}</pre></details>`;

function notices(views: readonly FindingView[], report: Report): Markup[] {
  const { results, summary } = report;
  const incomplete = whyIncomplete(report);
  const bare = results.filter(({ status, timeline }) => status === 'failed' && !timeline).length;
  return [
    incomplete && html`<b>Incomplete: ${incomplete}.</b>`,
    partialLine(report),
    summary.errored > 0 &&
      html`<a href="#errored">${counted(summary.errored, 'case')} could not be judged.</a>`,
    bare > 0 &&
      (report.abridged
        ? 'This report keeps the timeline of one case for each finding. The others were left out when it was saved.'
        : `The timelines of ${counted(bare, 'failed case')} were left out when this report was saved.`),
    ...warningsOf(report),
    updateWarning(views, report),
  ].flatMap((notice) => (notice ? html`<p class="notice">${notice}</p>` : []));
}

export async function htmlReport(report: Report): Promise<string> {
  const { runtime, results, gate, coverage } = report;
  const pageState = {
    report,
    charts: new ChartDiagrams(),
    sequences: new SequenceDiagrams(),
    anchors: new Set<string>(),
  };
  const name = `${runtime.name} ${runtime.version}`;
  const views = viewsOf(report);
  const objections =
    gate?.objections.map(({ subject, message }) => html`<li><code>${subject}</code> ${message}</li>`) ?? [];
  const whyFailed = failLine(report);
  const body = html`<header><h1>${name}</h1>
<p class="verdict">${verdictLine(views, report)}</p>${whyFailed && html`<p class="verdict"><a href="#gate">${whyFailed}</a></p>`}
<p><a href="#capabilities">Cases</a>: ${countsLine(report)}. ${baselineLine(views, report)} ${policyLine(report)}</p>
<p class="faint">Harness Spec conformance with a scripted model: ${scopeLine(report)}</p></header>
<main>${notices(views, report)}${views.length > 0 && overview(views, report)}
${objections.length > 0 && html`<section id="gate"><h2>Baseline and required capabilities</h2><ul>${objections}</ul></section>`}
${await findingSection('core', 'Bugs', views.filter(isBug), pageState)}
${await findingSection(
  'policy',
  'Differences of policy',
  views.filter((view) => !isBug(view)),
  pageState,
)}
${await erroredSection(pageState)}
<h2 id="capabilities">Cases by capability</h2>
<table class="capabilities"><thead><tr><th>Capability</th><th>Passed</th><th>Bug</th><th>Policy</th><th>Errored</th><th>Skipped</th></tr></thead>
<tbody>${byCapability(results).map(([capability, group]) => capabilityRow(capability, group))}</tbody>
<tfoot><tr><th scope="row">All</th>${countCells(results)}</tr></tfoot></table>
${coverage && html`<h2>Coverage</h2><p>${coverageLine(report)}</p>${missedList('Transitions', coverage.transitions)}${missedList('Requirements', coverage.requirements)}`}
</main>${pageState.charts.definitions}`;
  return page(`${name}: Harness Spec`, body, STYLE + SEQUENCE_STYLE);
}
