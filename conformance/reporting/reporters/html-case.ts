// One failed or errored fixture in the HTML report.
import type { CaseResult, Failure, TimelineEntry } from '../../../schemas/generated/index.js';
import { requirements } from '../../../spec/catalogue.js';
import { brokenBy } from '../../engine/case-result.js';
import { groupBy, kindOfFailure, marksOf, wiresOf } from '../results/summary.js';
import type { Diagrams } from './html-diagrams.js';
import { html, type Markup } from './page.js';

const MAX_REQUESTS_LENGTH = 3_000_000;
const MAX_ROWS = 120;

/** What the cases of one page share. */
export interface PageState {
  readonly diagrams: Diagrams;
  requestsLength: number;
}

const leftOut = (count: number): Markup | false =>
  count > MAX_ROWS && html`<p class="faint">And ${count - MAX_ROWS} more, in the JSON report.</p>`;

function indented(body: string): string {
  try {
    const text = JSON.stringify(JSON.parse(body), null, 2);
    return text.length > 4 * body.length ? body : text;
  } catch {
    return body;
  }
}

function requirementBlock(failures: readonly [Failure, ...Failure[]], file = 'line'): Markup {
  const [first] = failures;
  const reason = requirements.get(first.requirement)?.reason;
  const findings = failures.slice(0, MAX_ROWS).map(
    ({
      line,
      message,
      expected,
      observed,
    }) => html`<p>${message} <code class="faint">${file}:${line}</code></p>
${expected !== undefined && html`<pre><span class="faint">expected</span> ${expected}\n<span class="faint">observed</span> ${observed}</pre>`}`,
  );
  return html`<div class="requirement"><p><b>${first.requirement}</b> <span class="tag ${kindOfFailure(first)}">${kindOfFailure(first)}</span>
${first.known && html`<span class="tag faint">known</span>`} <b>${first.statement}</b></p>
${reason && html`<p class="faint">Why: ${reason}</p>`}${findings}${leftOut(failures.length)}</div>`;
}

function timelineRow({ at_ms, from, text, detail }: TimelineEntry, pageState: PageState): Markup {
  const body =
    detail !== undefined && pageState.requestsLength < MAX_REQUESTS_LENGTH ? indented(detail) : undefined;
  pageState.requestsLength += body?.length ?? 0;
  const what =
    body === undefined
      ? html`${text}${detail !== undefined && html` <span class="faint">(its body is in the JSON report)</span>`}`
      : html`<details class="request"><summary>${text}</summary><pre>${body}</pre></details>`;
  return html`<tr><td class="tight faint">${Math.round(at_ms)} ms</td><td class="tight">${from}</td><td>${what}</td></tr>`;
}

const timelineTable = (timeline: readonly TimelineEntry[], pageState: PageState): Markup =>
  html`<table class="timeline">${timeline.slice(0, MAX_ROWS).map((entry) => timelineRow(entry, pageState))}</table>${leftOut(timeline.length)}`;

const requirementBlocks = ({ failures, file }: CaseResult): Markup[] =>
  [...groupBy(failures, ({ requirement }) => requirement).values()].map((group) =>
    requirementBlock(group, file),
  );

async function evidenceOf(result: CaseResult, pageState: PageState): Promise<Markup> {
  const { reason, timeline = [], path = [], stderr, rerun } = result;
  const steps = path.slice(0, MAX_ROWS).map((id) => html`<li><code>${id}</code></li>`);
  return html`${reason && html`<pre>${reason}</pre>`}
${requirementBlocks(result)}
${timeline.length > 0 && html`<h3>Timeline and requests</h3>${timelineTable(timeline, pageState)}`}
${stderr && html`<h3>The end of its stderr</h3><pre>${stderr}</pre>`}
${
  path.length > 0 &&
  html`<h3>Path through the charts</h3><p class="faint">The transitions taken are orange.</p>${await pageState.diagrams.of(path)}
<details class="steps"><summary>All ${path.length} transitions in order</summary><ol>${steps}</ol>${leftOut(path.length)}</details>`
}
${rerun && html`<h3>Run it alone</h3><pre>${rerun}</pre>`}`;
}

export async function caseBlock(
  group: readonly [CaseResult, ...CaseResult[]],
  pageState: PageState,
): Promise<Markup> {
  const [first, ...others] = group;
  const elsewhere = others.map(
    (other) => html`<details class="wire"><summary>The same on ${other.wire}</summary>
${requirementBlocks(other)}
${timelineTable(other.timeline ?? [], pageState)}</details>`,
  );
  return html`<details class="case"><summary><code><b>${first.id}</b></code>
${[...brokenBy(first), ...marksOf(first)].map((mark) => html`<span class="tag faint">${mark}</span> `)}
<span class="title">${first.title} <span class="faint">${wiresOf(group)}</span></span></summary>
${others.length > 0 && html`<p class="faint">On ${first.wire}:</p>`}${await evidenceOf(first, pageState)}${elsewhere}</details>\n`;
}
