// What the runner observed, with the steps of the charts set between its lines.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Recording } from '../../recordings/recording.js';
import type { Frame } from './frames.js';

interface Props {
  readonly recording: Recording;
  readonly frames: readonly Frame[];
  readonly position: number;
  show(position: number): void;
}

export function TimelineView({ recording, frames, position, show }: Props): JSX.Element {
  const { id, title, file, status, problems, timeline } = recording;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (current) list.current?.scrollTo({ top: current.offsetTop - list.current.clientHeight / 2 });
  }, [position, id]);
  const lines = timeline.map(({ from, text }, index) => ({
    order: index + 0.5,
    row: (
      <li key={`line ${index}`} class="observed">
        <b>{from}</b> {text}
      </li>
    ),
  }));
  const steps = frames.map(({ label, step }, index) => ({
    order: step?.after ?? Number.MAX_SAFE_INTEGER,
    row: (
      <li key={index} class="step">
        <button
          type="button"
          class="item"
          tabIndex={index === position ? 0 : -1}
          aria-current={index === position}
          onClick={() => show(index)}
        >
          <code>
            {index + 1}. {label}
          </code>
        </button>
      </li>
    ),
  }));
  const move = (label: string, to: number): JSX.Element => (
    <button
      type="button"
      aria-disabled={!frames[to] || to === position}
      onClick={() => frames[to] && show(to)}
    >
      {label}
    </button>
  );
  return (
    <>
      <h2 id="timeline" tabIndex={-1}>
        {id}
      </h2>
      <p>
        {title}{' '}
        {file && (
          <span class="faint">
            {file}, {status} on the reference runtime.
          </span>
        )}
      </p>
      {problems.length > 0 && (
        <p class="problem">
          {problems.slice(0, 3).join('\n')}
          {problems.length > 3 && `\nand ${problems.length - 3} more`}
        </p>
      )}
      <div class="row">
        {move('First', 0)}
        {move('Back', position - 1)}
        {move('Next', position + 1)}
        {move('Last', frames.length - 1)}
      </div>
      <p class="faint" role="status">
        {frames.length > 0
          ? `Step ${position + 1} of ${frames.length}. The ← and → keys move too.`
          : 'This case was not replayed through the charts, so it has only a timeline.'}
      </p>
      <ol ref={list} class="list" aria-label="Timeline" tabIndex={frames.length > 0 ? undefined : 0}>
        {[...lines, ...steps].sort((one, other) => one.order - other.order).map(({ row }) => row)}
      </ol>
    </>
  );
}
