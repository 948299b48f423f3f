// The workspace and the folder beside it: written from a fixture, and read back by the runner itself.
import { isUtf8 } from 'node:buffer';
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Given } from '../../../schemas/generated/index.js';
import { atFile } from '../../../schemas/load/system-error.js';
import { MAX_BUILT_LENGTH, textOf } from './text.js';

const OUTSIDE = '../outside';

/** By path from the workspace. */
export type Snapshot = ReadonlyMap<
  string,
  string | { base64: string } | { link: string } | { folder: true } | { bytes: number }
>;

export interface DiskView {
  readonly files: Readonly<Record<string, unknown>>;
  readonly changed: readonly string[];
}

/** Whether a fixture may name the path: it is in the workspace, or in the folder beside it. */
export function isInScratchFolder(path: string): boolean {
  const plain = `${posix.normalize(path)}/`;
  return !posix.isAbsolute(plain) && (!plain.startsWith('../') || plain.startsWith(`${OUTSIDE}/`));
}

export class Disk {
  readonly workspace: string;

  constructor(root: string) {
    this.workspace = join(root, 'workspace');
    for (const folder of ['.', OUTSIDE]) mkdirSync(join(this.workspace, folder), { recursive: true });
  }

  write(files: Given['files'] = {}): void {
    for (const [path, file] of Object.entries(files)) {
      const place = join(this.workspace, path);
      mkdirSync(dirname(place), { recursive: true });
      rmSync(place, { recursive: true, force: true });
      if (typeof file === 'string' || 'repeat' in file)
        atFile(place, () => writeFileSync(place, textOf(file)));
      else if ('link' in file) symlinkSync(file.link, place);
      else if ('base64' in file) atFile(place, () => writeFileSync(place, file.base64, 'base64'));
      else mkdirSync(place);
    }
  }

  has(path: string): boolean {
    return lstatSync(join(this.workspace, path), { throwIfNoEntry: false }) !== undefined;
  }

  /** It starts above the workspace, so that a write which escaped by `..` is seen too. Links are not followed. */
  snapshot(): Snapshot {
    const found = new Map<string, NonNullable<ReturnType<Snapshot['get']>>>();
    const visit = (place: string): void => {
      try {
        read(place);
      } catch (error) {
        // A runtime that is still tidying up may remove what was just listed.
        if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
        found.delete(posix.relative(this.workspace, place));
      }
    };
    const read = (place: string): void => {
      const path = posix.relative(this.workspace, place);
      const stats = lstatSync(place);
      if (stats.isSymbolicLink()) found.set(path, { link: readlinkSync(place) });
      else if (stats.isDirectory()) {
        if (path !== '' && path !== '..') found.set(path, { folder: true });
        for (const name of readdirSync(place)) visit(join(place, name));
      } else if (stats.isFile() && stats.size <= MAX_BUILT_LENGTH) {
        const bytes = readFileSync(place);
        found.set(path, isUtf8(bytes) ? bytes.toString() : { base64: bytes.toString('base64') });
      } else found.set(path, { bytes: stats.size });
    };
    visit(dirname(this.workspace));
    return found;
  }

  viewSince(before: Snapshot): DiskView {
    const now = this.snapshot();
    const differing = [...new Set([...before.keys(), ...now.keys()])].filter(
      (path) => !isDeepStrictEqual(before.get(path), now.get(path)),
    );
    // A folder that was added or removed with its files is left out, because the files are listed.
    const parents = new Set(differing.map((path) => posix.dirname(path)));
    return { files: Object.fromEntries(now), changed: differing.filter((path) => !parents.has(path)).sort() };
  }
}
