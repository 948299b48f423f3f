// A folder of the host under a layer of memory. Scripts write to the layer, and the host is left as it is.
import { lstatSync, readdirSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { BashOptions, FileSystem } from '@everruns/bashkit';
import type { Bashkit } from '../common/packages.js';

/** What a script did to one path: the new text of a file, or why no write can express it. */
export type Change = { readonly path: string } & ({ readonly text: string } | { readonly fault: string });

type Metadata = ReturnType<FileSystem['stat']>;

/** Every bashkit file system starts with these. */
const DEFAULT_FOLDERS = ['dev', 'home', 'tmp'];

const isAsExecutable = (mode: number, real: Stats): boolean => ((mode ^ real.mode) & 0o100) === 0;

const isAsOld = ({ modified }: Metadata, real: Stats): boolean =>
  Math.abs(modified * 1000 - real.mtimeMs) < 0.01;

const isUntouched = (metadata: Metadata, real: Stats): boolean =>
  metadata.size === real.size && isAsExecutable(metadata.mode, real) && isAsOld(metadata, real);

export class StagedFolder {
  readonly files: FileSystem;

  /** `skipped` names entries at the top that are not searched for changes. */
  constructor(
    bashkit: Bashkit,
    private readonly root: string,
    readonly skipped: readonly string[],
  ) {
    // A mount with no path lies under the whole file system, whose memory then takes the writes.
    const mounts = [{ root }] as BashOptions['mounts'];
    this.files = new bashkit.Bash({ mounts, allowedMountPaths: [root] }).fs();
    for (const name of DEFAULT_FOLDERS) this.#hideDefault(name, 1);
  }

  #real(path: string): Stats | undefined {
    try {
      return lstatSync(join(this.root, path));
    } catch {
      return undefined;
    }
  }

  #hideDefault(path: string, depth: number): void {
    const real = this.#real(path);
    if (!real) this.files.remove(`/${path}`, true);
    else if (real.isDirectory() && depth > 0)
      for (const { name } of this.files.readDir(`/${path}`)) this.#hideDefault(`${path}/${name}`, depth - 1);
  }

  /** A write updates the time of every folder above it, but a removal does not, so removals need `everywhere`. */
  async *changes(everywhere: boolean, folder = ''): AsyncGenerator<Change> {
    await setImmediate();
    let entries: ReturnType<FileSystem['readDir']>;
    let before: string[];
    try {
      entries = this.files.readDir(`/${folder}`);
      before = this.#real(folder)?.isDirectory() ? readdirSync(join(this.root, folder)) : [];
    } catch {
      return; // A folder that this user may not list.
    }
    const names = new Set(entries.map(({ name }) => name));
    for (const name of before)
      if (!names.has(name))
        yield { path: folder + name, fault: 'it was not removed, as no tool removes files' };
    for (const { name, metadata } of entries.sort((a, b) => a.name.localeCompare(b.name))) {
      const path = folder + name;
      if (this.skipped.includes(path)) continue;
      const real = this.#real(path);
      if (metadata.fileType !== 'directory') {
        if (!real || !isUntouched(metadata, real)) yield* this.#fileChanges(path, metadata, real);
      } else if (!real && this.files.readDir(`/${path}`).length === 0)
        yield { path, fault: 'an empty folder is not saved' };
      else if (everywhere || !real || !isAsOld(metadata, real)) yield* this.changes(everywhere, `${path}/`);
    }
  }

  *#fileChanges(
    path: string,
    { fileType, size, mode }: Metadata,
    real: Stats | undefined,
  ): Generator<Change> {
    const text = fileType === 'file' ? this.#textOf(path) : undefined;
    if (text === undefined || Buffer.byteLength(text) !== size)
      yield { path, fault: 'only files of UTF-8 text are saved' };
    else if (!real?.isFile() || real.size !== size || readFileSync(join(this.root, path), 'utf8') !== text)
      yield { path, text };
    else if (!isAsExecutable(mode, real)) yield { path, fault: "a file's mode is not saved" };
  }

  #textOf(path: string): string | undefined {
    try {
      return this.files.readFile(`/${path}`);
    } catch {
      return undefined;
    }
  }
}
