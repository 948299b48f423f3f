// Where a program is, and what it needs of a home directory in order to run.
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';

const COMMAND_FOLDERS = ['bin', 'sbin', 'shims'];
/** Not the whole prefix: `~/.cargo` and `~/.local/share` hold credentials. */
const INSTALL_PARTS = [...COMMAND_FOLDERS, 'lib', 'lib64', 'libexec', 'include', 'versions', 'pyvenv.cfg'];

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Relative entries are left out: they would let a workspace supply the program. */
const foldersOf = (searchPath: string): string[] => searchPath.split(delimiter).filter(isAbsolute);

export function locateProgram(
  name: string,
  cwd = '/',
  searchPath = process.env.PATH ?? '',
): string | undefined {
  if (name.includes('/')) return [resolve(cwd, name)].find(isExecutable);
  return foldersOf(searchPath)
    .map((folder) => join(folder, name))
    .find(isExecutable);
}

function partsAround(folder: string): string[] {
  const packages = /^.*?\/node_modules(?=\/|$)/.exec(folder);
  if (packages) return [packages[0]].filter(existsSync);
  if (!COMMAND_FOLDERS.includes(basename(folder))) return [];
  return INSTALL_PARTS.map((part) => join(dirname(folder), part)).filter(existsSync);
}

/** The installs on the search path count too, since a script finds its interpreter there. */
export function installsFor(executable: string, searchPath: string): string[] {
  const real = realpathSync(executable);
  return [...[dirname(executable), dirname(real), ...foldersOf(searchPath)].flatMap(partsAround), real];
}
