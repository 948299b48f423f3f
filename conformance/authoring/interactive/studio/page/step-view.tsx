// What happened in one step: the guards, the effects, and the state that it left.
import type { JSX } from 'preact';
import { isMet, type Scope } from '../../../../../spec/kit/expression.js';
import { writeCondition } from '../../../readable-spec/notation.js';
import { fieldsRead } from '../../../state-space/fields-read.js';
import { activePaths, type PlacedExit, transitions } from './charts.js';
import type { Frame } from './frames.js';
import type { Go } from './place.js';

const written = (fields: object): string =>
  Object.entries(fields)
    .flatMap(([name, value]) =>
      name === 'type' || name === 'address' ? [] : `${name}: ${JSON.stringify(value)}`,
    )
    .join(', ');

function Guards({ exit, scope }: { exit: PlacedExit; scope: Scope }): JSX.Element {
  const tried = [...exit.earlier, exit].flatMap(({ guard = '' }) => {
    const condition = exit.chart.guards[guard];
    return condition ? { guard, condition, holds: isMet(condition, scope) } : [];
  });
  return (
    <>
      {tried.map(({ guard, condition, holds }) => (
        <details key={guard} class="guard" open={holds || tried.length < 3}>
          <summary>
            {guard} is <b class={holds ? 'good' : 'bad'}>{String(holds)}</b>
          </summary>
          <code>{writeCondition(condition)}</code>
          <code class="faint">
            {[
              ...fieldsRead('context', condition).map(
                (name) => `${name} = ${JSON.stringify(scope.context[name] ?? null)}`,
              ),
              ...fieldsRead('event', condition).map(
                (name) => `event.${name} = ${JSON.stringify(scope.event[name] ?? null)}`,
              ),
            ].join(', ')}
          </code>
        </details>
      ))}
    </>
  );
}

export function StepView({
  frame,
  go,
  choose,
}: {
  frame: Frame;
  go: Go;
  choose(id: string): void;
}): JSX.Element {
  const { label, step, system, effects, taken, told, error } = frame;
  const fields = written(step?.event ?? step?.context ?? {});
  return (
    <section aria-labelledby="step">
      <h2 id="step" tabIndex={-1}>
        This step: {label}
      </h2>
      {fields && (
        <details>
          <summary>Its fields</summary>
          <code>{fields}</code>
        </details>
      )}
      {error && <p class="problem">The charts cannot take this step: {error}</p>}
      {step ? (
        <>
          <h3>State after it</h3>
          <ul aria-label="State">
            {Object.entries(system).map(([address, state]) => (
              <li key={address}>
                <details>
                  <summary>
                    {address} is in{' '}
                    <b>
                      {activePaths(state)
                        .at(-1)
                        ?.slice(state.chart.length + 1)}
                    </b>
                  </summary>
                  <pre>{JSON.stringify(state.context, null, 1)}</pre>
                  <button type="button" class="link" onClick={() => go({ chart: state.chart })}>
                    Show the {state.chart} chart
                  </button>
                </details>
              </li>
            ))}
          </ul>
          <h3>Effects</h3>
          {effects.length === 0 && <p class="faint">None.</p>}
          <ul aria-label="Effects">
            {effects.map((effect, index) => (
              <li key={index}>
                <b>{effect.type}</b> <code>{written(effect)}</code>
              </li>
            ))}
          </ul>
        </>
      ) : (
        <p class="faint">
          This report lists only transitions. Run the case again to see states, guards and effects.
        </p>
      )}
      <h3>Transitions and guards</h3>
      {taken.length === 0 && <p class="faint">No transition was taken.</p>}
      <ol aria-label="Transitions">
        {taken.map(({ id, scope }, index) => {
          const exit = transitions.get(id);
          return (
            <li key={`${index} ${id}`}>
              {exit ? (
                <button type="button" class="link" onClick={() => choose(id)}>
                  {id}
                </button>
              ) : (
                `${id} is no longer in the charts.`
              )}
              {exit && scope && <Guards exit={exit} scope={scope} />}
            </li>
          );
        })}
      </ol>
      {told.length > 0 && <h3>Between the charts</h3>}
      <ul>
        {told.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
