import { readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';
import { isWithin } from '../sandbox/layout.js';
import { interpretPath } from './path-spellings.js';

const MAX_LINKS = 40;
const MAX_PATH_LENGTH = 4096;

/** A path that the model gave. */
export interface ResolvedPath {
  /** Normalised, and relative to the workspace. */
  readonly named: string;
  /** Relative to the workspace too, after every symbolic link is followed. */
  readonly resolved: string;
  /** Absolute and free of links. All reading and writing uses this one. */
  readonly real: string;
}

/** Like realpath, but also for a file that does not exist yet, and for a link to one. */
export function realPathOf(path: string, links = 0): string {
  if (links > MAX_LINKS) throw new Error('too many symbolic links');
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
  const folder = realPathOf(dirname(path), links);
  const entry = join(folder, basename(path));
  let target: string;
  try {
    target = readlinkSync(entry);
  } catch {
    return entry;
  }
  return realPathOf(resolve(folder, target), links + 1);
}

/** An error in words, without Node's codes and absolute paths. */
export function plainMessageOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

export class Workspace {
  readonly root: string;
  readonly #asGiven: string;

  /** `readOnly` are real paths of further folders that may be read, such as those of skills. */
  constructor(
    folder: string,
    private readonly readOnly: readonly string[] = [],
  ) {
    this.#asGiven = resolve(folder);
    try {
      this.root = realpathSync.native(folder);
      if (!statSync(this.root).isDirectory()) throw new Error('not a directory');
    } catch (error) {
      const cause = `this cannot be the workspace: ${plainMessageOf(error)}`;
      throw new InputError({ code: 'workspace', file: folder, cause, remedy: 'Name a folder that exists.' });
    }
  }

  /** Throws if the path, or a link on the way, leads outside. */
  place(given = '.'): ResolvedPath {
    return this.#placeWithin([this.root], given);
  }

  placeToRead(given = '.'): ResolvedPath {
    return this.#placeWithin([this.root, ...this.readOnly], given);
  }

  #placeWithin(folders: readonly string[], given: string): ResolvedPath {
    if (given.includes('\0') || given.length > MAX_PATH_LENGTH) throw new Error('not a possible path');
    const path = interpretPath(this.root, given);
    const top = [this.root, this.#asGiven].find((folder) => isWithin(folder, path));
    const outside = new Error(top ? 'a symbolic link leads outside the workspace' : 'outside the workspace');
    let real: string;
    try {
      real = realPathOf(path);
    } catch (error) {
      throw top ? error : outside;
    }
    if (!folders.some((folder) => isWithin(folder, real))) throw outside;
    const resolved = relative(this.root, real);
    // The user may know the workspace by a link to it.
    return { named: top ? relative(top, path) : resolved, resolved, real };
  }
}

/** Throws unless it is a regular file: opening a pipe or a device could block for ever. */
export function sizeOfFile({ real }: ResolvedPath): number {
  const stats = statSync(real);
  if (stats.isFile()) return stats.size;
  throw new Error(stats.isDirectory() ? 'a folder, not a file' : 'not a regular file');
}
