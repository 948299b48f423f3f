// One harm: what a user would see, how each runtime does, and the fixtures that look for it.
import { SEVERITY_MEANINGS, SEVERITY_NAMES } from '../findings/catalogue.js';
import { html, type Markup, withCodeSpans } from '../reporters/page.js';
import { counted } from '../results/text.js';
import type { Cell, Harm } from './harms.js';
import { DISPUTE, findingPath, runtimePath, type SitePage } from './layout.js';
import { provenanceOf } from './runtime-page.js';
import { explanationOf, labelOf, SCRIPTED, STATE_NAMES } from './wording.js';

function runtimesIn(state: Cell['state'], { code, cells }: Harm): Markup | false {
  const link = ({ runtime: { name } }: Cell): Markup =>
    html`<a href="../${runtimePath(name)}#${code}">${name}</a>`;
  const items = cells
    .filter((cell) => cell.state === state)
    .map((cell, index) =>
      cell.finding
        ? html`<p>${link(cell)}. ${explanationOf(cell)} <span class="faint">${provenanceOf(cell.runtime.report)}</span></p>`
        : html`${index > 0 && ', '}${link(cell)}${state === 'partly' && ` (${labelOf(cell)})`}`,
    );
  return (
    items.length > 0 && html`\n<dt><b class="badge ${state}">${STATE_NAMES[state]}</b></dt><dd>${items}</dd>`
  );
}

export function findingPage(harm: Harm): SitePage {
  const { code, title, severity, symptom, remedy, fixtures } = harm;
  const states = Object.keys(STATE_NAMES) as Cell['state'][];
  const body = html`<article><h1>${title}</h1>
<p class="lead">${withCodeSpans(symptom)}</p>
<dl><dt>Code</dt><dd><code>${code}</code></dd>
<dt>Severity</dt><dd>${SEVERITY_NAMES[severity]}. ${SEVERITY_MEANINGS[severity]}</dd>
<dt>The usual fix</dt><dd>${withCodeSpans(remedy)}</dd></dl>
<h2>How the runtimes do</h2>
<dl>${states.map((state) => runtimesIn(state, harm))}</dl>
<p class="faint">Each name leads to the evidence or the reason. ${SCRIPTED} A maintainer can <a href="../${DISPUTE}">dispute a finding</a>.</p>
<h2>The ${counted(fixtures.length, 'fixture')} that can show it</h2>
<p>To read one, run <code>conformance explain ID</code>.</p>
<ul>${fixtures.map((id) => html`<li><code>${id}</code></li>`)}</ul></article>`;
  return { path: findingPath(code), title, body };
}
