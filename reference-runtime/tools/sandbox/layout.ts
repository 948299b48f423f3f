// What a confined program sees of the file system, whichever sandbox enforces it.
import { existsSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, sep } from 'node:path';
import { installsFor } from './install.js';
import type { Prepared } from './prepare.js';

/** `private` is an empty folder of the program's own, in place of one that holds secrets or sockets. */
export type Access = 'private' | 'writable' | 'read-only' | 'hidden';

const PRIVATE_FOLDERS = ['/home', '/root', '/Users', '/run', '/tmp', '/var/tmp', '/dev/shm'];

export const isWithin = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

const real = (paths: readonly string[] = []): string[] =>
  paths.filter(existsSync).map((path) => realpathSync.native(path));

/** Outermost first. What is not listed is read-only. */
export function layoutOf(program: Prepared): [path: string, access: Access][] {
  const layout = new Map<string, Access>();
  const set = (paths: readonly string[], access: Access): void => {
    for (const path of paths) layout.set(path, access);
  };
  const rootOf = (path: string): string => (path === sep || layout.has(path) ? path : rootOf(dirname(path)));
  const accessAt = (path: string): Access | undefined => layout.get(rootOf(path));

  const secret = real([...PRIVATE_FOLDERS, homedir(), tmpdir()]).filter((path) => path !== sep);
  set(secret, 'private');
  set(real([program.scratch, ...(program.writable ?? [])]), 'writable');
  set(real(program.readOnly), 'read-only');
  set(real(program.hidden), 'hidden');
  if (accessAt(program.cwd) === 'private' && !layout.has(program.cwd)) layout.set(program.cwd, 'read-only');
  for (const path of installsFor(program.executable, program.env.PATH ?? '')) {
    if (accessAt(path) === 'private' && !layout.has(path)) layout.set(path, 'read-only');
  }
  // A mount cannot be renamed, but a plain folder above it can, which would free the guarded name.
  for (const [path, access] of [...layout]) {
    if (access !== 'read-only' && access !== 'hidden') continue;
    for (
      let above = dirname(path);
      !layout.has(above) && accessAt(above) === 'writable';
      above = dirname(above)
    ) {
      layout.set(above, 'writable');
    }
  }
  return [...layout].sort(([one], [other]) => one.length - other.length);
}

/** The name that the program was found under, unless that is a link which it could not see. */
export function visibleExecutable({ executable }: Prepared, layout: readonly [string, Access][]): string {
  const access = layout.findLast(([path]) => isWithin(path, executable))?.[1];
  return access === 'private' ? realpathSync.native(executable) : executable;
}
