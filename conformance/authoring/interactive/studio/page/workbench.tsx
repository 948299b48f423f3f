// The three panes: what is being played, the chart, and the step.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ReplayedStep } from '../../../../../schemas/generated/index.js';
import { charts } from '../../../../../spec/charts.js';
import { chartIn } from '../../../../../spec/kit/step.js';
import type { Recording } from '../../recordings/recording.js';
import { ChartView } from './chart-view.js';
import { activePaths, outlines, transitions } from './charts.js';
import { beginningOf, coverageOf, type Frame, framesOf } from './frames.js';
import { live } from './given.js';
import { OpenView } from './open-view.js';
import { focusOn, useKept, usePlace } from './place.js';
import { SendView } from './send-view.js';
import { StepView } from './step-view.js';
import { TimelineView } from './timeline-view.js';
import { TransitionView } from './transition-view.js';

const TABS = ['Timeline', 'Open', 'Uncovered'] as const;
const SKIPS = { chart: 'the chart', send: 'the events', step: 'this step' };
const OWN = {
  id: 'Your steps',
  title: 'Send events to the chart, or open a fixture.',
  status: 'passed',
  problems: [],
  timeline: [],
} as const;

/** The chart in which a step mainly happens. */
const chartAt = (frame: Frame | undefined): string | undefined =>
  frame?.step?.chart ?? transitions.get(frame?.taken[0]?.id ?? '')?.chart.name;

export function Workbench({
  fixtures,
  notices,
}: {
  fixtures: readonly Recording[];
  notices: JSX.Element;
}): JSX.Element {
  const [place, go] = usePlace({ play: live?.first });
  const [tab, setTab] = useState<(typeof TABS)[number]>('Timeline');
  const [ownSteps, setOwnSteps] = useKept<readonly ReplayedStep[]>('steps', []);
  const [picked, setPicked] = useKept<readonly Recording[]>('files', []);
  const [coverage, setCoverage] = useState<Map<string, Set<string>>>();
  useEffect(() => {
    let isCurrent = true;
    coverageOf(fixtures).then((found) => isCurrent && setCoverage(found));
    return () => {
      isCurrent = false;
    };
  }, [fixtures]);
  const focusNext = useRef('');
  const opener = useRef<Element | null>(null);
  useLayoutEffect(() => {
    focusOn(focusNext.current);
    focusNext.current = '';
  });

  // "Open" cuts its list short, so what the command line named comes first.
  const named = fixtures.filter(({ id }) => live?.named.includes(id));
  const recordings = [...new Set([...picked, ...(live?.opened ?? []), ...named, ...fixtures])];
  const opened = recordings.find(({ id }) => id === place.play);
  const untouched = ownSteps.length === 0 && place.chart;
  const recording = useMemo(
    () => opened ?? { ...OWN, steps: ownSteps.length > 0 ? ownSteps : [beginningOf(untouched || 'loop')] },
    [opened, ownSteps, !opened && untouched],
  );
  const frames = useMemo(() => framesOf(recording), [recording]);
  const position = Math.max(0, Math.min(frames.length, Math.trunc(Number(place.step)) || 1) - 1);
  const frame = frames[position];
  const chosen = transitions.get(place.transition ?? '');
  const chart = chartIn(
    charts,
    [place.chart, chosen?.chart.name, chartAt(frame)].find((name = '') => outlines.has(name)) ?? 'loop',
  );
  const states = Object.values(frame?.system ?? {});
  const uncovered = coverage && [...transitions.keys()].filter((id) => !coverage.has(id));

  const show = (to: number): void => go({ step: String(to + 1), chart: chartAt(frames[to]) ?? chart.name });
  function choose(transition: string): void {
    opener.current = document.activeElement;
    focusNext.current = 'transition';
    go({ transition, chart: transitions.get(transition)?.chart.name });
  }
  function open(id: string, transition?: string): void {
    const found = recordings.find((each) => each.id === id);
    const at =
      found && transition
        ? framesOf(found).findIndex(({ taken }) => taken.some((each) => each.id === transition))
        : 0;
    focusNext.current = 'timeline';
    setTab('Timeline');
    go({ play: id, step: String(at + 1), transition: undefined, chart: transition && chart.name });
  }
  function takeOver(steps: readonly ReplayedStep[]): void {
    const last = framesOf({ steps }).at(-1);
    focusNext.current = 'send';
    setOwnSteps(steps);
    setTab('Timeline');
    go({
      play: undefined,
      step: String(steps.length),
      chart: Object.values(last?.system ?? {}).at(-1)?.chart ?? chart.name,
    });
  }
  useLayoutEffect(() => {
    document.onkeydown = ({ key, target, altKey, metaKey }) => {
      const to = position + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? Number.NaN);
      if (frames[to] && !altKey && !metaKey && !(target as Element).matches('input, select')) show(to);
    };
  });

  const marks = {
    'is-active': states.flatMap(activePaths),
    'is-taken': frame?.taken.map(({ id }) => id),
    'is-uncovered': uncovered,
    'is-chosen': [place.transition],
  };
  const marksOf = (id: string): string =>
    Object.entries(marks)
      .flatMap(([mark, ids]) => (ids?.includes(id) ? mark : []))
      .join(' ');

  return (
    <>
      <header>
        <h1>Harness Spec studio</h1>
        {Object.entries(SKIPS).map(([id, name]) => (
          <button key={id} type="button" class="skip" onClick={() => focusOn(id)}>
            Skip to {name}
          </button>
        ))}
        <nav class="row" aria-label="Charts">
          {charts.map(({ name }) => (
            <button
              key={name}
              type="button"
              class={states.some((state) => state.chart === name) ? 'running' : ''}
              aria-current={name === chart.name}
              onClick={() => go({ chart: name, transition: undefined })}
            >
              {name}
            </button>
          ))}
        </nav>
        {notices}
        {place.play && !opened && <p class="problem">There is no recording of {place.play} yet.</p>}
      </header>
      <main>
        <section class="pane" aria-label="Cases">
          <p class="row">
            {TABS.map((each) => (
              <button key={each} type="button" aria-pressed={each === tab} onClick={() => setTab(each)}>
                {each}
                {each === 'Uncovered' && uncovered && ` (${uncovered.length})`}
              </button>
            ))}
          </p>
          {tab === 'Timeline' && (
            <TimelineView recording={recording} frames={frames} position={position} show={show} />
          )}
          {tab === 'Open' && (
            <OpenView
              recordings={recordings}
              open={open}
              add={(saved) => {
                setPicked(saved);
                open(saved[0]?.id ?? '');
              }}
            />
          )}
          {tab === 'Uncovered' && uncovered && (
            <>
              <h2>Transitions that no fixture covers</h2>
              <p>
                The replays of the fixtures take {transitions.size - uncovered.length} of {transitions.size}.
                Portable and shell fixtures are not replayed, so they do not count.
              </p>
              <ul class="list" aria-label="Uncovered transitions">
                {uncovered.map((id) => (
                  <li key={id}>
                    <button type="button" class="link" onClick={() => choose(id)}>
                      {id}
                    </button>
                  </li>
                ))}
              </ul>
            </>
          )}
        </section>
        <ChartView chart={chart} marksOf={marksOf} choose={choose} />
        <div class="pane">
          {chosen && (
            <TransitionView
              exit={chosen}
              fixtures={coverage && [...(coverage.get(chosen.id) ?? [])]}
              open={(id) => open(id, chosen.id)}
              close={() => {
                (opener.current as HTMLElement | null)?.focus();
                go({ transition: undefined });
              }}
            />
          )}
          {frame && opened && <StepView frame={frame} go={go} choose={choose} />}
          <SendView
            chart={chart.name}
            system={frame?.system ?? {}}
            send={(step) =>
              takeOver([...recording.steps.slice(0, position + 1), { ...step, run: frame?.step?.run ?? 0 }])
            }
            begin={(context) => takeOver([{ run: 0, chart: chart.name, context }])}
          />
          {frame && !opened && <StepView frame={frame} go={go} choose={choose} />}
        </div>
      </main>
    </>
  );
}
