// The charts in an HTML report. A drawing is stored once, however many cases took the same transitions.
import { charts } from '../../../spec/charts.js';
import { transitionsOf } from '../../../spec/kit/define.js';
import { drawChart } from '../../authoring/readable-spec/diagram.js';
import { html, type Markup, trusted } from './page.js';

const MAX_DRAWN_LENGTH = 2_000_000;

export class Diagrams {
  readonly #charts = charts.map((chart) => ({ chart, ids: transitionsOf(chart.config).map(({ id }) => id) }));
  readonly #uses = new Map<string, Markup>();
  #drawn = '';

  /** Each chart that the path went through, in the order reached, while there is room. */
  async of(path: readonly string[]): Promise<Markup[]> {
    const taken = new Set(path);
    const figures: Markup[] = [];
    for (const name of new Set(path.map((id) => id.split(/[.:]/, 1)[0]))) {
      const { chart, ids = [] } = this.#charts.find((known) => known.chart.name === name) ?? {};
      const lit = ids.filter((id) => taken.has(id));
      if (!chart || lit.length === 0) continue;
      const key = lit.join();
      if (!this.#uses.has(key) && this.#drawn.length < MAX_DRAWN_LENGTH)
        this.#keep(key, chart.name, await drawChart(chart, lit));
      const drawing =
        this.#uses.get(key) ??
        html`<p class="faint">Not drawn, to keep this file small. Rerun the case alone to see it.</p>`;
      figures.push(
        html`<details class="chart"${figures.length === 0 && html` open`}><summary>The ${chart.name} chart</summary><div class="scrolls">${drawing}</div></details>`,
      );
    }
    return figures;
  }

  /** Goes once into the page. */
  get definitions(): Markup {
    return html`<svg width="0" height="0" aria-hidden="true"><defs>${trusted(this.#drawn)}</defs></svg>`;
  }

  #keep(key: string, name: string, svg: string): void {
    const id = `drawing-${this.#uses.size}`;
    const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(svg) ?? [];
    this.#drawn += svg
      .replace(/ (id|class)="[^"]*"|<title>.*?<\/title>/g, '')
      .replace('<svg', `<svg id="${id}"`);
    const label = `The ${name} chart, with the transitions taken in orange`;
    this.#uses.set(
      key,
      html`<svg role="img" aria-label="${label}" width="${width}" height="${height}"><use href="#${id}"/></svg>`,
    );
  }
}
