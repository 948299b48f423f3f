// Copies of a workspace as it was before a prompt, for replays to start from.
import { constants, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { cp, lstat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { makeFolder } from '../../support/stored-files.js';
import { newId, type RuleStore } from '../store/store.js';

const LIMIT = { bytes: 512 * 1024 * 1024, entries: 50_000 };
/** Whatever else is in `snapshots/` is someone else's. */
const OWN_NAME = /^s-[0-9a-f]{10}$/;

export const scratchFolder = (): string => realpathSync(mkdtempSync(join(tmpdir(), 'harness-replay-')));
export const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });
export const snapshotPath = (store: RuleStore, name: string): string =>
  join(store.folder, 'snapshots', basename(name));

export async function copyTree(from: string, to: string, without?: string): Promise<void> {
  const seen = { bytes: 0, entries: 0 };
  async function filter(path: string): Promise<boolean> {
    const stats = await lstat(path);
    seen.bytes += stats.size;
    if (seen.bytes > LIMIT.bytes || ++seen.entries > LIMIT.entries)
      throw new Error(`it holds over ${LIMIT.entries} files or ${LIMIT.bytes / 2 ** 20} MiB`);
    return path !== without && (stats.isFile() || stats.isDirectory() || stats.isSymbolicLink());
  }
  const options = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true };
  await cp(from, to, { ...options, filter, mode: constants.COPYFILE_FICLONE });
}

export interface Snapshot {
  readonly name: string;
  readonly folder: string;
}

export async function takeSnapshot(workspace: string, store: RuleStore): Promise<Snapshot> {
  const folder = scratchFolder();
  try {
    await copyTree(workspace, folder, realpathSync(store.folder));
    return { name: newId('s'), folder };
  } catch (error) {
    remove(folder);
    throw error;
  }
}

/** Keeps the snapshot if a case names it, and drops those that none names any more. */
export async function fileSnapshot(store: RuleStore, { name, folder }: Snapshot): Promise<void> {
  const home = join(store.folder, 'snapshots');
  // Listed before the cases are read: another process writes its case first and its snapshot after.
  const filed = existsSync(home) ? readdirSync(home).filter((one) => OWN_NAME.test(one)) : [];
  const named = new Set(store.cases.map(({ end_state }) => end_state.snapshot));
  for (const other of filed) if (!named.has(other)) remove(join(home, other));
  if (!named.has(name)) return;
  makeFolder(home);
  try {
    await copyTree(folder, snapshotPath(store, name));
  } catch (error) {
    // A replay in half a workspace would count against the rule.
    remove(snapshotPath(store, name));
    throw error;
  }
}
