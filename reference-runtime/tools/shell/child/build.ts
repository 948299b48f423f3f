// Makes one bashkit interpreter.
import { posix } from 'node:path';
import type { Bash, FileSystem } from '@everruns/bashkit';
import type { ShellLimits, ShellMount, ShellSettings } from '../../../../schemas/generated/index.js';
import { InputError, messageOf } from '../../../../schemas/load/diagnostic.js';
import type { Bashkit } from '../common/packages.js';
import { type AskHost, callbacksFor, definitionOf } from './host-commands.js';

/** What never changes in a shell. The roots of its mounts are real paths. */
export interface Setup extends Required<Pick<ShellSettings, 'mounts' | 'languages'>> {
  readonly limits: Required<ShellLimits>;
  readonly commands: readonly string[];
}

/** What scripts can change. */
export interface Start extends Pick<ShellSettings, 'cwd' | 'env' | 'files'> {
  readonly state?: Uint8Array;
}

export const mountable = (
  { FileSystem }: Bashkit,
  { root, writable }: Omit<ShellMount, 'path'>,
): FileSystem => FileSystem.real(root, { writable, allowedMountPaths: [root] });

function restore(bash: Bash, state: Uint8Array): void {
  try {
    bash.restoreSnapshot(state);
  } catch (error) {
    const isMismatch = messageOf(error).includes('capability');
    throw new InputError({
      code: 'bad-snapshot',
      cause: `the snapshot cannot be restored: ${messageOf(error)}`,
      remedy: isMismatch ? 'Give it the commands and languages that it had.' : undefined,
    });
  }
}

/** Before any mount, so that nothing is made on the host. */
function createFiles(files: FileSystem, { cwd, files: texts = {} }: Start): void {
  try {
    if (cwd) files.mkdir(cwd, true);
    for (const [path, text] of Object.entries(texts)) {
      files.mkdir(posix.dirname(path), true);
      files.writeFile(path, text);
    }
  } catch (error) {
    throw new InputError({
      code: 'bad-options',
      cause: `the shell's files cannot be made: ${messageOf(error)}`,
    });
  }
}

export function build(bashkit: Bashkit, setup: Setup, start: Start, ask: AskHost): Bash {
  const { limits, languages, mounts, commands } = setup;
  const bash = new bashkit.Bash({
    cwd: start.cwd,
    maxCommands: limits.max_commands,
    maxLoopIterations: limits.max_loop_iterations,
    timeoutMs: limits.max_duration_ms,
    python: languages.includes('python'),
    sqlite: languages.includes('sqlite'),
    customBuiltins: callbacksFor(commands, ask),
    allowedMountPaths: mounts.map(({ root }) => root),
  });
  // Not `Bash.fromSnapshot`, which drops the limits.
  if (start.state) restore(bash, start.state);
  for (const [name, value] of Object.entries(start.env ?? {})) bash.setEnv(name, value);
  createFiles(bash.fs(), start);
  for (const mount of mounts) bash.mount(mount.path, mountable(bashkit, mount));
  return bash;
}

/** The part of a new shell's setup that has to run scripts. */
export async function prepare(bash: Bash, { commands }: Setup, { state, cwd }: Start): Promise<void> {
  for (const name of commands) await bash.execute(definitionOf(name));
  if (!state || !cwd) return;
  // By way of a variable that `cd` sets anyway, so that the path is never parsed.
  bash.setEnv('OLDPWD', cwd);
  await bash.execute('cd "$OLDPWD"');
}
