// One chart, as a diagram or as text.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Chart } from '../../../../../schemas/generated/index.js';
import { writeCondition } from '../../../readable-spec/notation.js';
import { nameOf } from '../../../state-space/outline.js';
import { outlines } from './charts.js';
import { data } from './given.js';
import { useKept } from './place.js';

interface Props {
  readonly chart: Chart;
  /** The classes of a state or a transition, by its path or id. */
  marksOf(id: string): string;
  choose(transition: string): void;
}

const VIEWS = ['Fit', 'Full size', 'Text'] as const;
const NARROW_PX = 700;

const transitionOf = (link: Element): string =>
  decodeURIComponent(link.getAttribute('xlink:href')?.slice(1) ?? '');

function Drawing({ chart, marksOf, choose, fits }: Props & { fits: boolean }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!frame.current) return;
    frame.current.innerHTML = data?.drawings[chart.name] ?? '';
    frame.current.querySelector('svg')?.setAttribute('role', 'group');
    frame.current.style.setProperty(
      '--width',
      `${frame.current.querySelector('svg')?.getAttribute('width')}px`,
    );
    // A transition is two cells, and is one stop for the keyboard.
    for (const [index, link] of frame.current.querySelectorAll('a').entries()) {
      link.setAttribute('href', link.getAttribute('xlink:href') ?? '');
      link.setAttribute('role', 'link');
      link.setAttribute('aria-label', `${link.textContent?.trim()} in ${transitionOf(link)}`);
      if (index % 2 === 1) link.setAttribute('tabindex', '-1');
    }
    frame.current.onclick = (event) => {
      const link = (event.target as Element).closest('a');
      event.preventDefault();
      if (link) choose(transitionOf(link));
    };
  }, [chart]);
  useLayoutEffect(() => {
    for (const link of frame.current?.querySelectorAll('a') ?? [])
      link.setAttribute('class', marksOf(transitionOf(link)));
    for (const title of frame.current?.querySelectorAll('g g > title') ?? [])
      title.parentElement?.setAttribute('class', marksOf(title.textContent ?? ''));
  });
  return <div ref={frame} class={fits ? 'drawing fit' : 'drawing'} />;
}

function Text({ chart, marksOf, choose }: Props): JSX.Element {
  const states = outlines
    .get(chart.name)
    ?.filter(({ path, exits }) => path !== chart.name || exits.length > 0);
  return (
    <ul>
      {states?.map(({ path, node, exits }) => (
        <li key={path} class="card">
          <h3 class={marksOf(path)}>
            {path}
            {node.type === 'final' && ' (final)'}
            {marksOf(path) && ' (current)'}
          </h3>
          {node.description && <p>{node.description}</p>}
          {node.entry && <p class="faint">On entry: {node.entry.join(', ')}</p>}
          {exits.map(({ id, event, guard, to }) => (
            <div key={id} class={marksOf(id)}>
              <button type="button" class="link" onClick={() => choose(id)}>
                {event ?? 'at once'} {guard && `[${guard}] `}→ {to ? nameOf(to) : 'stays'}
              </button>
              {guard && chart.guards[guard] && (
                <p class="guard">
                  <code>{writeCondition(chart.guards[guard])}</code>
                </p>
              )}
            </div>
          ))}
        </li>
      ))}
    </ul>
  );
}

export function ChartView(props: Props): JSX.Element {
  const [view, setView] = useKept<(typeof VIEWS)[number]>('view', innerWidth < NARROW_PX ? 'Text' : 'Fit');
  const { name, config } = props.chart;
  return (
    <section class="pane" aria-labelledby="chart">
      <div class="row spread">
        <h2 id="chart" tabIndex={-1}>
          The {name} chart
        </h2>
        <div class="row">
          {VIEWS.map((each) => (
            <button key={each} type="button" aria-pressed={each === view} onClick={() => setView(each)}>
              {each}
            </button>
          ))}
        </div>
      </div>
      <p>
        {config.description}{' '}
        <span class="faint">
          Transitions are tried from the top. Choose one to see its requirements, source and fixtures.
        </span>
      </p>
      <p class="row key">
        <span class="is-active">current state</span>
        <span class="is-taken">taken in this step</span>
        <span class="is-uncovered">no fixture covers it</span>
      </p>
      {view === 'Text' ? <Text {...props} /> : <Drawing {...props} fits={view === 'Fit'} />}
    </section>
  );
}
