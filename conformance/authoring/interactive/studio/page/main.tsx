import { type JSX, render } from 'preact';
import { data, useServer } from './given.js';
import { Workbench } from './workbench.js';

function Studio(): JSX.Element {
  const { status, isLost, fixtures } = useServer();
  const { errors = [], unplayed = 0 } = status ?? {};
  const notices = (
    <>
      {errors.length > 0 && (
        <div class="problem" role="alert">
          <b>The last save could not be loaded.</b> {data && 'The page shows what last loaded.'}
          <pre>{errors.join('\n')}</pre>
        </div>
      )}
      {isLost && <p class="problem">The server has stopped, so this page no longer reloads.</p>}
      {unplayed > 0 && (
        <p class="faint">
          Fixtures still to be played on the reference runtime: {unplayed}. Until then, coverage may be out of
          date.
        </p>
      )}
    </>
  );
  if (data) return <Workbench fixtures={fixtures} notices={notices} />;
  return (
    <main class="pane">
      <h1>Harness Spec studio</h1>
      {errors.length === 0 && <p>Loading the charts…</p>}
      {notices}
    </main>
  );
}

render(<Studio />, document.getElementById('studio') as HTMLElement);
