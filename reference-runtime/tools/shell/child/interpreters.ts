// The interpreters of this process, by the number of their shell, and what the host can ask of them.
import { join, posix } from 'node:path';
import type { Bash, BuiltinContext } from '@everruns/bashkit';
import type { ShellReply } from '../../../../schemas/generated/index.js';
import { InputError, messageOf } from '../../../../schemas/load/diagnostic.js';
import { loadBashkit } from '../common/packages.js';
import { build, mountable, prepare, type Setup, type Start } from './build.js';
import type { AskHost } from './host-commands.js';
import type { Notice } from './messages.js';
import { type Change, StagedFolder } from './staged-folder.js';
import { withWatchdog } from './watchdog.js';

const STDIN_FILE = '/dev/script-input';

/** A folder of the host that one script sees. Its root is a real path. */
export interface Workspace {
  readonly path: string;
  readonly root: string;
  /** Holds writes in memory, but for the `readOnly` folders at its top. No write succeeds if absent. */
  readonly staging?: { readonly readOnly: readonly string[]; readonly findsRemovals: boolean };
}

interface Interpreter {
  readonly bash: Bash;
  readonly maxDurationMs: number;
  controller?: AbortController;
  call?: { readonly files: BuiltinContext['fs']; answer(reply: ShellReply): void };
}

const interpreters = new Map<number, Interpreter>();
const tell = (notice: Notice): unknown => process.send?.(notice);

function interpreterOf(shell: number): Interpreter {
  const interpreter = interpreters.get(shell);
  if (!interpreter) throw new Error('the shell is closed');
  return interpreter;
}

const askHost =
  (shell: number): AskHost =>
  (call, { cwd, fs }) =>
    new Promise((answer) => {
      interpreterOf(shell).call = { files: fs, answer };
      tell({ shell, call, cwd });
    });

async function load(shell: number, setup: Setup, start: Start): Promise<void> {
  const bash = build(await loadBashkit(), setup, start, askHost(shell));
  interpreters.set(shell, { bash, maxDurationMs: setup.limits.max_duration_ms });
}

async function mountsFor({ path, root, staging }: Workspace) {
  const bashkit = await loadBashkit();
  const staged = staging && new StagedFolder(bashkit, root, staging.readOnly);
  const mounts = new Map([[path, staged?.files ?? mountable(bashkit, { root })]]);
  for (const name of staging?.readOnly ?? [])
    mounts.set(posix.join(path, name), mountable(bashkit, { root: join(root, name) }));
  return { mounts, changes: staging && staged?.changes(staging.findsRemovals) };
}

function withInput(bash: Bash, script: string, stdin: string): string {
  try {
    bash.writeFile(STDIN_FILE, stdin);
  } catch (error) {
    throw new InputError({ code: 'stdin', cause: `the shell cannot hold this stdin: ${messageOf(error)}` });
  }
  return `{ :; ${script}\n\n} < ${STDIN_FILE}`;
}

async function run(shell: number, script: string, stdin?: string, workspace?: Workspace) {
  const interpreter = interpreterOf(shell);
  const { bash, maxDurationMs } = interpreter;
  interpreter.controller = new AbortController();
  const { signal } = interpreter.controller;
  const layout = workspace && (await mountsFor(workspace));
  const text = stdin ? withInput(bash, script, stdin) : script;
  for (const [path, files] of layout?.mounts ?? []) bash.mount(path, files);
  const running = bash.execute(text, { signal, onOutput: (output) => void tell({ shell, output }) });
  const result = await withWatchdog(running, maxDurationMs, signal).finally(() => {
    bash.clearCancel();
    for (const path of layout?.mounts.keys() ?? []) bash.unmount(path);
    if (stdin && bash.exists(STDIN_FILE)) bash.remove(STDIN_FILE);
  });
  const { stdout, stderr, exitCode, error, stdoutTruncated, stderrTruncated } = result;
  const changes: Change[] = [];
  if (layout?.changes && !signal.aborted) for await (const change of layout.changes) changes.push(change);
  return {
    result: { stdout, stderr, exitCode, error, stdoutTruncated, stderrTruncated },
    changes,
    state: bash.snapshot(),
  };
}

export const methods = {
  load,
  run,

  /** Loads a new shell, and gives its first state. */
  async open(shell: number, setup: Setup, start: Start): Promise<Uint8Array> {
    await load(shell, setup, start);
    const { bash, maxDurationMs } = interpreterOf(shell);
    await withWatchdog(prepare(bash, setup, start), maxDurationMs);
    return bash.snapshot();
  },

  cancel: (shell: number): void => interpreterOf(shell).controller?.abort(),
  reply: (shell: number, reply: ShellReply): void => interpreterOf(shell).call?.answer(reply),
  readInCall: (shell: number, path: string): string => interpreterOf(shell).call?.files.readFile(path) ?? '',
  writeInCall: (shell: number, path: string, text: string): void =>
    interpreterOf(shell).call?.files.writeFile(path, text),

  read(shell: number, path: string): string | undefined {
    const { bash } = interpreterOf(shell);
    try {
      return bash.exists(path) ? bash.readFile(path) : undefined;
    } catch (error) {
      const cause = `this cannot be read as text: ${messageOf(error)}`;
      throw new InputError({
        code: 'not-text',
        file: path,
        cause,
        remedy: 'Print a binary file with base64.',
      });
    }
  },

  close: (shell: number): void => void interpreters.delete(shell),
};
