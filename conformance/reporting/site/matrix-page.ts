// The front page, with the harms that were found, and the whole matrix.
import { SEVERITY_MEANINGS, SEVERITY_NAMES } from '../findings/catalogue.js';
import { isBug } from '../findings/findings.js';
import { html, type Markup } from '../reporters/page.js';
import { groupBy } from '../results/summary.js';
import { counted } from '../results/text.js';
import type { Cell, Harm, Matrix } from './harms.js';
import { DISPUTE, findingPath, runtimePath, type SitePage } from './layout.js';
import type { Runtime } from './runtimes.js';
import { bugsOf, coverageOf, LEGEND, labelOf, NO_RANKING, SAFE_RULE, SCRIPTED, shareOf } from './wording.js';

/** A narrow screen has no column heads, and shows the name that is hidden in each cell. */
const named = ({ name }: Runtime, text: string): Markup => html`<i>${name} </i>${text}`;

const cellMarkup = (cell: Cell, code: string): Markup =>
  html`<td class="${cell.state}"><a href="${runtimePath(cell.runtime.name)}#${code}">${named(cell.runtime, labelOf(cell))}</a></td>`;

const harmRow = ({ code, title, cells }: Harm): Markup =>
  html`\n<tr><th scope="row"><a href="${findingPath(code)}">${title}</a></th>${cells.map((cell) => cellMarkup(cell, code))}</tr>`;

function severityRows(harms: readonly [Harm, ...Harm[]]): Markup {
  const [{ severity, cells }] = harms;
  return html`\n<tbody><tr class="severity"><th scope="rowgroup" colspan="${cells.length + 1}">${SEVERITY_NAMES[severity]}. <span>${SEVERITY_MEANINGS[severity]}</span></th></tr>${harms.map(harmRow)}</tbody>`;
}

function harmTable(matrix: Matrix, harms: readonly Harm[], label: string): Markup {
  const { columns } = matrix;
  const groups = [...groupBy(columns, ({ group }) => group)];
  return html`<table class="matrix" aria-label="${label}">
<colgroup><col class="harm"></colgroup>${groups.map(([, { length }]) => html`<colgroup span="${length}"></colgroup>`)}
<thead><tr class="groups"><td></td>${groups.map(([group, { length }]) => html`<th scope="colgroup" colspan="${length}">${group}</th>`)}</tr>
<tr class="names"><th scope="col">What the runtime does</th>${columns.map(({ name }) => html`<th scope="col"><a href="${runtimePath(name)}">${name}</a></th>`)}</tr></thead>
<tbody><tr class="share"><th scope="row">Share of the suite that it was judged on</th>${columns.map((runtime) => html`<td>${named(runtime, shareOf(runtime, matrix))}</td>`)}</tr></tbody>
${[...groupBy(harms, ({ severity }) => severity).values()].map(severityRows)}
</table>`;
}

const legend = html`<ul class="legend">${LEGEND.map(([state, label, meaning]) => html`<li><b class="${state}">${label}</b> ${meaning}</li>`)}</ul>`;

function runtimeRow(runtime: Runtime, matrix: Matrix): Markup {
  const { name, description, report, findings, judged } = runtime;
  return html`\n<tr><th scope="row"><a href="${runtimePath(name)}">${name}</a></th><td>${description}<br><code class="faint">${report.runtime.version}</code></td>
<td>${bugsOf(runtime)}</td><td>${findings.length - bugsOf(runtime)}</td>
<td><meter aria-hidden="true" max="${matrix.fixtures}" value="${judged}"></meter> ${coverageOf(runtime, matrix)}</td></tr>`;
}

function runtimesSection(matrix: Matrix, notJudged: ReadonlyMap<string, string>): Markup {
  return html`<h2 id="runtimes">The runtimes</h2>
<p>${NO_RANKING} Many fixtures test this spec's own design, which other runtimes need not follow.</p>
<div class="scrolls" tabindex="0"><table class="wide" aria-label="The runtimes">
<thead><tr>${['Runtime', 'What was judged', 'Bugs', 'Policy differences', 'Judged on'].map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
<tbody>${matrix.runtimes.map((runtime) => runtimeRow(runtime, matrix))}</tbody></table></div>
${[...notJudged].map(([name, reason]) => html`<p><code>${name}</code> has an adapter, and is not yet judged. ${reason}</p>`)}
<h2 id="method">How this was measured</h2>
<p>The suite acts as the model, the tools and the approver, and records what each runtime does. ${SCRIPTED} Each test is a <a href="manual/glossary.html#fixture">fixture</a>, and counts as passed only if it passed on every <a href="manual/glossary.html#wire">wire</a> on which the runtime was judged.</p>
<p>${SAFE_RULE} That is evidence, and not a proof.</p>
<p>Do you maintain one of these? You can <a href="${DISPUTE}">dispute a finding</a>. To see how another runtime does, <a href="manual/implementers/your-runtime.html">run the suite on it</a>.</p>`;
}

export function frontPage(matrix: Matrix, notJudged: ReadonlyMap<string, string>): SitePage {
  const title = 'Which agent runtimes have which bugs?';
  const found = matrix.harms.filter(({ isFound }) => isFound);
  const others = matrix.columns.filter(({ group }) => group !== 'Ours');
  const body = html`<h1>${title}</h1>
<p class="lead">We tested ${counted(others.length, 'runtime')} against a scripted model, and found ${counted(found.filter(isBug).length, 'kind')} of bug. The worst are first. Open a cell for its evidence, or read <a href="#method">the method</a>.</p>
${legend}
${harmTable(matrix, found, 'Harms by runtimes')}
<p><a href="matrix.html#not-found">The suite looks for ${counted(matrix.harms.length - found.length, 'further harm')}</a>, which no runtime showed.</p>
${runtimesSection(matrix, notJudged)}`;
  return { path: 'index.html', title, body };
}

export function matrixPage(matrix: Matrix, notJudged: ReadonlyMap<string, string>): SitePage {
  const title = 'The whole matrix';
  const those = (isFound: boolean): Harm[] => matrix.harms.filter((harm) => harm.isFound === isFound);
  const body = html`<h1>${title}</h1>
<p class="lead">These are all the harms that the suite looks for: first those that some runtime showed, and then <a href="#not-found">the rest</a>. Open any cell for its evidence, or for the reason that it was not tried.</p>
${legend}
${harmTable(matrix, those(true), 'Harms by runtimes')}
<h2 id="not-found">Harms that no runtime showed</h2>
${harmTable(matrix, those(false), 'Harms that no runtime showed')}
${runtimesSection(matrix, notJudged)}`;
  return { path: 'matrix.html', title, body };
}
