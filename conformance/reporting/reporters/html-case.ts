// The evidence of one case in the HTML report.
import type { CaseResult, Failure, Report } from '../../../schemas/generated/index.js';
import { requirements } from '../../../spec/catalogue.js';
import { NO_EVIDENCE, rerunOf } from '../results/scope.js';
import { stepsOf } from '../results/steps.js';
import { groupBy, marksOf } from '../results/summary.js';
import { clip } from '../results/text.js';
import { describeExpected, describeFailure, ruleBehind } from '../results/wording.js';
import type { ChartDiagrams } from './chart-diagrams.js';
import { html, type Markup, withCodeSpans } from './page.js';
import type { SequenceDiagrams } from './sequence-diagram.js';

const MAX_FAILURES = 40;

/** What the cases of one page share. */
export interface PageState {
  readonly report: Report;
  readonly charts: ChartDiagrams;
  readonly sequences: SequenceDiagrams;
  readonly anchors: Set<string>;
}

function failureItem(failure: Failure, file = 'line'): Markup {
  const { line, expected, observed } = failure;
  const rule = ruleBehind(failure);
  return html`<li>${describeFailure(failure)} <code class="faint">${file}:${line}</code>
${rule && html`<p class="faint">The rule is ${rule}</p>`}
${expected !== undefined && html`<dl class="values"><dt>Expected</dt><dd><code>${describeExpected(expected)}</code></dd><dt>Observed</dt><dd><code>${observed}</code></dd></dl>`}</li>`;
}

function requirementBlock(failures: readonly [Failure, ...Failure[]], file?: string): Markup {
  const [{ requirement, statement, known }] = failures;
  const reason = requirements.get(requirement)?.reason;
  const more = failures.length - MAX_FAILURES;
  return html`<div class="requirement"><ul>${failures.slice(0, MAX_FAILURES).map((failure) => failureItem(failure, file))}
${more > 0 && html`<li class="faint">And ${more} more, in the JSON report.</li>`}</ul>
<p class="faint"><b>${requirement}</b>${known && ' (known)'} requires: ${withCodeSpans(statement)} ${reason && withCodeSpans(reason)}</p></div>`;
}

/** Such as `core/tool-round/openai-chat`. A case that shows two findings has it where it first appears. */
function anchorOf({ id, wire }: CaseResult, { anchors }: PageState, finding = ''): string {
  const own = [id, wire]
    .filter(Boolean)
    .join('/')
    .replace(/[^\w./-]/g, '-');
  const anchor = anchors.has(own) ? `${finding}/${own}` : own;
  anchors.add(anchor);
  return anchor;
}

/** `failures` are those of one finding. The anchor is inside the fold, which a browser opens to reach it. */
export async function caseBlock(
  result: CaseResult,
  failures: readonly Failure[],
  pageState: PageState,
  isOpen = false,
): Promise<Markup> {
  const { id, wire, title, file, reason, timeline, stderr } = result;
  const [first] = failures;
  const steps = stepsOf(result, first);
  const anchor = anchorOf(result, pageState, first?.finding);
  const marks = marksOf({ ...result, failures: [...failures] });
  return html`<details class="case"${isOpen && html` open`}><summary><code>${id}</code> <span class="faint">${wire}</span> ${marks.map((mark) => html`<span class="tag faint">${mark}</span> `)}</summary>
<div id="${anchor}" class="evidence"><p class="faint">${title && html`The case checks: ${withCodeSpans(title)}.`} <a href="#${anchor}">Link to this case</a></p>
${reason && html`<pre tabindex="0">${reason}</pre>`}
${[...groupBy(failures, ({ requirement }) => requirement).values()].map((group) => requirementBlock(group, file))}
${steps.length > 0 && pageState.sequences.of(steps, first && clip(describeFailure(first), 200))}
${!timeline && first && html`<p class="notice">${NO_EVIDENCE}</p>`}
${stderr && html`<p><b>The end of its stderr</b></p><pre tabindex="0">${stderr}</pre>`}
${await pageState.charts.of(result, pageState.report)}
<p><b>Run it alone</b></p><pre class="command" tabindex="0">${rerunOf(result, pageState.report)}</pre></div></details>\n`;
}
