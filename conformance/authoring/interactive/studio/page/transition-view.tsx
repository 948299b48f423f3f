import type { JSX } from 'preact';
import { writeAction, writeCondition } from '../../../readable-spec/notation.js';
import type { PlacedExit } from './charts.js';
import { data } from './given.js';

interface Props {
  readonly exit: PlacedExit;
  /** Absent until they are known. */
  readonly fixtures: readonly string[] | undefined;
  open(fixture: string): void;
  close(): void;
}

const FIXTURES_SHOWN = 5;

export function TransitionView({ exit, fixtures, open, close }: Props): JSX.Element {
  const { id, chart, from, to, guard = '', actions, meta } = exit;
  const source = data?.sources[id];
  const condition = chart.guards[guard];
  const ordered = fixtures?.toSorted(
    (one, other) => Number(one.startsWith('generated/')) - Number(other.startsWith('generated/')),
  );
  const links = ordered?.map((fixture) => (
    <li key={fixture}>
      <button type="button" class="link" onClick={() => open(fixture)}>
        {fixture}
      </button>
    </li>
  ));
  return (
    <section aria-labelledby="transition" onKeyDown={(event) => event.key === 'Escape' && close()}>
      <div class="row spread">
        <h2 id="transition" tabIndex={-1}>
          Transition
        </h2>
        <button type="button" onClick={close}>
          Close
        </button>
      </div>
      <p>
        <b>{id}</b> {to ? `goes to ${to}` : `stays in ${from}`}.
      </p>
      {condition && (
        <p>
          If <code>{writeCondition(condition)}</code>
        </p>
      )}
      {actions.map(
        (name) =>
          chart.actions[name] && (
            <p key={name}>
              {name}: <code>{writeAction(chart.actions[name])}</code>
            </p>
          ),
      )}
      <h3>Requirements</h3>
      {meta.requirements.map((cited) => {
        const requirement = data?.requirements[cited];
        return (
          <p key={cited}>
            <b>
              {cited} {requirement?.level}
            </b>{' '}
            {requirement?.statement ?? 'The spec has no such requirement.'}{' '}
            <span class="faint">{requirement?.reason}</span>
          </p>
        );
      })}
      <h3>Source</h3>
      {source ? (
        <>
          <code>
            {source.file}:{source.line}
          </code>
          <pre>{source.text}</pre>
        </>
      ) : (
        <p class="faint">Its line was not found.</p>
      )}
      <h3>Fixtures that take it</h3>
      {links?.length === 0 && <p class="problem">No fixture covers this transition.</p>}
      <ul>{links?.slice(0, FIXTURES_SHOWN)}</ul>
      {links && links.length > FIXTURES_SHOWN && (
        <details>
          <summary>{links.length - FIXTURES_SHOWN} more</summary>
          <ul>{links.slice(FIXTURES_SHOWN)}</ul>
        </details>
      )}
    </section>
  );
}
