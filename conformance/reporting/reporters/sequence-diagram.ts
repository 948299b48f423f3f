// A case's timeline as a sequence diagram. It is an ordered list, so that text wraps and can be read aloud.
import { parseOr } from '../../model/kit/inspection.js';
import { abridge, PARTIES, type Party, type Step } from '../results/steps.js';
import { html, type Markup } from './page.js';

const MAX_STEPS = 60;
const MAX_REQUESTS_LENGTH = 3_000_000;

export const SEQUENCE_STYLE = `
.sequence { margin: .6rem 0; border: 1px solid var(--line); border-radius: 8px; --lane: calc(100% / var(--lanes)) }
.parties { display: flex; position: sticky; top: 0; z-index: 1; background: var(--well); border-bottom: 1px solid var(--line);
  border-radius: 8px 8px 0 0; font-size: 13px; font-weight: 600 }
.parties span { flex: 1 1 0; padding: .35rem 0; text-align: center; white-space: nowrap }
.sequence ol { margin: 0; padding: .3rem 0; list-style: none; position: relative }
.sequence ol::before { content: ''; position: absolute; inset: 0;
  background: linear-gradient(90deg, transparent calc(50% - 1px), var(--line) 0 50%, transparent 0) 0 / var(--lane) }
.sequence li { position: relative; padding: .25rem 0 .45rem; color: var(--ink); --arrow: var(--faint) }
.message { width: fit-content; margin: 0 .5rem 0 calc(var(--lane) * (var(--left) + .5) + .4rem); padding: 0 .3rem;
  font-size: 13.5px; line-height: 1.35; background: var(--paper); border-radius: 4px }
.arrow { position: relative; margin: .3rem 0 0 calc(var(--lane) * (var(--left) + .5)); width: calc(var(--lane) * var(--span));
  border-top: 2px solid var(--arrow) }
.arrow::after { content: ''; position: absolute; top: -6px; right: -1px; border: 5px solid transparent; border-right: 0; border-left: 9px solid var(--arrow) }
.arrow.back::after { right: auto; left: -1px; transform: scaleX(-1) }
.sequence .marked { --arrow: var(--tone); background: var(--tint); box-shadow: inset 4px 0 var(--tone) }
.marked .message { background: none } .marked .mark { display: block; color: var(--tone) }
.sequence .gap { text-align: center } .gap span { background: var(--paper) }
.visually-hidden { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
@media (max-width: 40rem) { .message { margin-left: .6rem } .parties { font-size: 11px } }
`;

function indented(body: string): string {
  const value = parseOr(body, undefined);
  const text = value === undefined ? body : JSON.stringify(value, null, 2);
  return text.length > 4 * body.length ? body : text;
}

/** Draws the diagrams of one page, which share its room for request bodies. */
export class SequenceDiagrams {
  #requestsLength = 0;

  /** `mark` says what is wrong with the marked step. */
  of(steps: readonly Step[], mark = ''): Markup {
    const parties = PARTIES.filter((party) => steps.some(({ from, to }) => from === party || to === party));
    const rows = abridge(steps, MAX_STEPS).map((step) =>
      typeof step === 'number'
        ? html`<li class="gap faint"><span>${step} more steps are in the JSON report</span></li>`
        : this.#row(step, parties, mark),
    );
    return html`<div class="sequence" style="--lanes:${parties.length}"><div class="parties" aria-hidden="true">${parties.map((party) => html`<span>${party}</span>`)}</div><ol>${rows}</ol></div>`;
  }

  #row(
    { number, from, to, text, detail, at_ms, isMarked }: Step,
    parties: readonly Party[],
    mark: string,
  ): Markup {
    const [start, end] = [parties.indexOf(from), parties.indexOf(to)];
    const body =
      detail !== undefined && this.#requestsLength < MAX_REQUESTS_LENGTH ? indented(detail) : undefined;
    this.#requestsLength += body?.length ?? 0;
    const words = html`<span class="faint">${number}.</span> <b>${from}</b><span class="visually-hidden"> to ${to}:</span> ${text}${at_ms > 0 && html` <span class="faint tight">${Math.round(at_ms)} ms</span>`}`;
    const message =
      body === undefined
        ? html`${words}${detail !== undefined && html` <span class="faint">(its body is in the JSON report)</span>`}`
        : html`<details class="request"><summary>${words}</summary><pre tabindex="0">${body}</pre></details>`;
    return html`<li${isMarked && html` class="marked"`} style="--left:${Math.min(start, end)};--span:${Math.abs(end - start)}"><div class="message">${message}${isMarked && html`<b class="mark">✗ ${mark}</b>`}</div><div class="arrow${end < start && ' back'}"></div></li>`;
  }
}
