import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Tool } from '../../loop/options.js';
import { count, defineTool, text } from './define-tool.js';
import type { Query } from './search-worker.js';
import type { Workspace } from './workspace.js';

const SEARCH_MS = 20_000;
const DEFAULT_RESULTS = 100;
const SKIPS = 'It follows no symbolic link, and enters .git or node_modules only if `path` is inside them.';

const path = text('The folder or file to look in. The whole workspace by default.');
const glob = text('Such as src/**/*.ts. One with no / is matched against file names at any depth.', {
  minLength: 1,
});
const max_results = count(`${DEFAULT_RESULTS} by default.`, 1, 200);

type Input = Partial<Omit<Query, 'root' | 'start'>> & { path?: string };

/** A pattern can backtrack for ever, and only a thread of its own can be stopped in the middle of that. */
async function ask(workspace: Workspace, { path, ...input }: Input, signal: AbortSignal): Promise<string> {
  const start = workspace.place(path).real;
  const workerData: Query = { max_results: DEFAULT_RESULTS, ...input, root: workspace.root, start };
  const worker = new Worker(new URL('./search-worker.js', import.meta.url), {
    workerData,
    execArgv: [],
    env: {},
  });
  const tooSlow = new Error(
    `the search was stopped after ${SEARCH_MS / 1000} s. Narrow it, or simplify the pattern`,
  );
  const timer = setTimeout(() => worker.emit('error', tooSlow), SEARCH_MS);
  try {
    const [answer] = await once(worker, 'message', { signal });
    return answer;
  } finally {
    clearTimeout(timer);
    await worker.on('error', () => {}).terminate();
  }
}

export function search(workspace: Workspace): Tool {
  return defineTool<Input>({
    name: 'search',
    operation: 'search',
    risk: 'low',
    description: `Finds lines in the workspace's text files of up to 1 MiB, as path:line:text. ${SKIPS}`,
    fields: {
      pattern: text('The text to find within a line, in this letter case.', { minLength: 1 }),
      path,
      regex: { type: 'boolean', description: 'Whether the pattern is a JavaScript regular expression.' },
      glob,
      context: count('Lines to show before and after each match.', 0, 5),
      max_results,
    },
    required: ['pattern'],
    run: (input, { signal }) => ask(workspace, input, signal),
  });
}

export function find(workspace: Workspace): Tool {
  return defineTool<Pick<Input, 'glob' | 'path' | 'max_results'>>({
    name: 'find',
    operation: 'find',
    risk: 'low',
    description: `Finds files of the workspace by name. ${SKIPS}`,
    fields: { glob, path, max_results },
    required: ['glob'],
    run: (input, { signal }) => ask(workspace, input, signal),
  });
}
