import { once } from 'node:events';
import { delimiter, isAbsolute } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Tool } from '../../loop/options.js';
import { isWithin } from '../sandbox/layout.js';
import { count, defineTool, flag, text } from './define-tool.js';
import { MAX_LOADED_BYTES } from './file-contents.js';
import { type FileContext, riskOfReading } from './file-context.js';
import type { Query } from './search-worker.js';

const SEARCH_MS = 20_000;
const DEFAULT_RESULTS = 100;
const SKIPS =
  'It follows no symbolic link, and leaves out .git, node_modules and what Git ignores, unless `path` or `glob` names them.';

const path = text('The folder or file to look in. The whole workspace by default.');
const glob = text('Such as src/**/*.ts. One with no / is matched against file names at any depth.', {
  minLength: 1,
});
const max_results = count(`${DEFAULT_RESULTS} by default.`, 1, 200);
const include_ignored = flag('Whether to look in node_modules and in what Git ignores, too.');

type Input = Partial<
  Pick<Query, 'glob' | 'pattern' | 'regex' | 'ignore_case' | 'context' | 'max_results' | 'include_ignored'>
> & { path?: string };

/** A pattern can backtrack for ever, and only a thread of its own can be stopped in the middle of that. */
async function searchInWorker(
  context: FileContext,
  { path, ...input }: Input,
  signal: AbortSignal,
): Promise<string> {
  const { workspace, gitignore = true, guard_secrets = false } = context;
  const { PATH = '', HOME, XDG_CONFIG_HOME } = process.env;
  const workerData: Query = {
    max_results: DEFAULT_RESULTS,
    ...input,
    root: workspace.root,
    start: workspace.placeToRead(path).real,
    gitignore,
    skips_secrets: guard_secrets,
    max_file_bytes: MAX_LOADED_BYTES,
    // Git runs unconfined, so it must not be one that the workspace supplies.
    env: {
      HOME,
      XDG_CONFIG_HOME,
      PATH:
        PATH.split(delimiter)
          .filter((folder) => isAbsolute(folder) && !isWithin(workspace.root, folder))
          .join(delimiter) || '/usr/bin',
    },
  };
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

export function search(files: FileContext): Tool {
  return defineTool<Input>({
    name: 'search',
    operation: 'search',
    risk: 'low',
    description: `Finds lines in the workspace's text files of up to ${MAX_LOADED_BYTES >> 20} MiB, as path:line:text. ${SKIPS}`,
    fields: {
      pattern: text('The text to find within a line.', { minLength: 1 }),
      path,
      regex: flag('Whether the pattern is a JavaScript regular expression.'),
      ignore_case: flag('Whether letter case does not count.'),
      glob,
      context: count('Lines to show before and after each match.', 0, 5),
      max_results,
      include_ignored,
    },
    required: ['pattern'],
    riskOf: ({ path }) => riskOfReading(files, path),
    run: (input, { signal }) => searchInWorker(files, input, signal),
  });
}

export function find(files: FileContext): Tool {
  return defineTool<Pick<Input, 'glob' | 'path' | 'max_results' | 'include_ignored'>>({
    name: 'find',
    operation: 'find',
    risk: 'low',
    description: `Finds files of the workspace by name. ${SKIPS}`,
    fields: { glob, path, max_results, include_ignored },
    required: ['glob'],
    run: (input, { signal }) => searchInWorker(files, input, signal),
  });
}
