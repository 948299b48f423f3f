// The charts in an HTML report. A drawing is stored once, however many cases took the same transitions.
import type { CaseResult, Chart, Report } from '../../../schemas/generated/index.js';
import { charts } from '../../../spec/charts.js';
import { drawChart } from '../../authoring/readable-spec/diagram.js';
import { outline } from '../../authoring/state-space/outline.js';
import { departureOf, stepsOf } from '../results/steps.js';
import { declaredIn } from '../results/summary.js';
import { type Departure, drawDeparture, innermostState } from './departure-drawing.js';
import { html, type Markup, trusted } from './page.js';

const MAX_DRAWN_LENGTH = 2_000_000;
const MAX_LISTED = 120;

/** By the party that the step goes to. A runtime's own text never gets into a drawing. */
const ACTIONS: Readonly<Record<string, string>> = {
  model: 'asks the model',
  tools: 'runs a tool',
  approver: 'asks for approval',
  hook: 'calls a hook',
};

function departingStep(result: CaseResult, departure: string): string {
  const step = stepsOf(result).find(
    ({ from, text }) => from === 'runtime' && departure.startsWith(`the runtime ${text}, but`),
  );
  return step ? `step ${step.number}: it ${ACTIONS[step.to] ?? 'does something else'}` : 'it ends the run';
}

export class ChartDiagrams {
  /** For each transition, its chart and the state that it leads to. */
  readonly #transitions = new Map<string, { chart: Chart; state: string }>(
    charts.flatMap((chart) =>
      outline(chart).flatMap(({ path, exits }) =>
        exits.map(({ id, to = path }) => [id, { chart, state: to }] as const),
      ),
    ),
  );
  readonly #uses = new Map<string, Markup>();
  #drawn = '';

  /** The charts that the replay went through, the last one first. */
  async of(result: CaseResult, report: Report): Promise<Markup | false> {
    const path = (result.path ?? []).filter((id) => this.#transitions.has(id));
    const last = this.#transitions.get(path.at(-1) ?? '');
    const departure = departureOf(result);
    const followsCharts = declaredIn(report).has('spec.loop');
    // A runtime that does not follow the charts is only compared with them, and an equal path explains nothing.
    if (!last || !(departure || followsCharts)) return false;
    const left =
      departure && result.wire
        ? { state: innermostState(last.chart, last.state), step: departingStep(result, departure) }
        : undefined;
    const reached = new Set(path.toReversed().flatMap((id) => this.#transitions.get(id)?.chart ?? []));
    const figures: Markup[] = [];
    for (const chart of followsCharts ? reached : [last.chart]) {
      const taken = [...new Set(path.filter((id) => this.#transitions.get(id)?.chart === chart))].sort();
      const drawing = await this.#drawing(chart, taken, chart === last.chart ? left : undefined);
      figures.push(
        html`<p class="faint">The ${chart.name} chart</p><div class="scrolls" tabindex="0">${drawing}</div>`,
      );
    }
    const heading = followsCharts
      ? departure
        ? 'Where it left the charts'
        : 'Its path through the charts'
      : "Compared with this spec's own loop";
    return html`<details class="chart"><summary>${heading}</summary>
${!followsCharts && html`<p>This runtime need not follow the spec's charts, so the first difference from them may be harmless.</p>`}
${left && html`<p>The last legal state is <code>${left.state}</code>, outlined in red, and the red arrow is the step that left it: ${departure}.</p>`}
${!left && departure && html`<p>${departure}.</p>`}
<p class="faint">The transitions that were taken are orange.</p>${figures}
<details class="steps"><summary>All ${path.length} transitions in order</summary><ol>${path.slice(0, MAX_LISTED).map((id) => html`<li><code>${id}</code></li>`)}</ol>
${path.length > MAX_LISTED && html`<p class="faint">The rest are in the JSON report.</p>`}</details></details>`;
  }

  /** Goes once into the page. */
  get definitions(): Markup {
    return html`<svg width="0" height="0" aria-hidden="true"><defs>${trusted(this.#drawn)}</defs></svg>`;
  }

  async #drawing(chart: Chart, taken: readonly string[], left?: Departure): Promise<Markup> {
    const key = JSON.stringify([taken, left]);
    const kept = this.#uses.get(key);
    if (kept) return kept;
    if (this.#drawn.length >= MAX_DRAWN_LENGTH)
      return html`<p class="faint">Not drawn, to keep this file small. Rerun the case alone to see it.</p>`;
    const svg = await (left ? drawDeparture(chart, taken, left) : drawChart(chart, taken));
    const id = `drawing-${this.#uses.size}`;
    const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(svg) ?? [];
    this.#drawn += svg
      .replace(/ (id|class)="[^"]*"|<title>.*?<\/title>/g, '')
      .replace('<svg', `<svg id="${id}"`);
    const label = `The ${chart.name} chart, with the transitions taken in orange`;
    const use = html`<svg role="img" aria-label="${label}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"><use href="#${id}"/></svg>`;
    this.#uses.set(key, use);
    return use;
  }
}
