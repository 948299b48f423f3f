// Finds a fixture, or opens a saved file.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Recording } from '../../recordings/recording.js';
import { MAX_SAVED_BYTES, recordingsIn, SAVED_REMEDY } from '../../recordings/saved-file.js';

interface Props {
  readonly recordings: readonly Recording[];
  open(id: string): void;
  add(recordings: Recording[]): void;
}

const MAX_LISTED = 100;

export function OpenView({ recordings, open, add }: Props): JSX.Element {
  const [query, setQuery] = useState('');
  const [problem, setProblem] = useState('');
  const words = query.toLowerCase().split(/\s+/);
  const found = recordings.filter(({ id, title, status }) =>
    words.every((word) => `${id} ${title} ${status}`.toLowerCase().includes(word)),
  );
  async function read(file: File | undefined): Promise<void> {
    if (!file) return;
    if (/\.ya?ml$/i.test(file.name))
      return setProblem(`A fixture must be run first. Open it with: conformance studio ${file.name}`);
    const saved =
      file.size > MAX_SAVED_BYTES
        ? `it is over ${MAX_SAVED_BYTES / 2 ** 20} MiB`
        : recordingsIn(file.name, await file.text());
    if (typeof saved === 'string') setProblem(`${file.name}: ${saved}. ${SAVED_REMEDY}`);
    else add(saved);
  }
  return (
    <>
      <h2>Open a case</h2>
      <label>
        A JSON report, or a counterexample
        <input type="file" onChange={(event) => read(event.currentTarget.files?.[0])} />
      </label>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <input
        type="search"
        aria-label="Find a fixture"
        placeholder="Find a fixture"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <p class="faint" role="status">
        {found.length} found{found.length > MAX_LISTED && `, of which the first ${MAX_LISTED} are listed`}.
      </p>
      <ul class="list">
        {found.slice(0, MAX_LISTED).map(({ id, title, status }) => (
          <li key={id}>
            <button type="button" class="item" onClick={() => open(id)}>
              <b>{id}</b> {status !== 'passed' && <span class="bad">{status}</span>}{' '}
              <span class="faint">{title}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
