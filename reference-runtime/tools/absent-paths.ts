// A sandbox guards only what exists. These two cover the refused paths that do not exist yet.
import {
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Workspace } from './workspace.js';
import type { ScopeRules } from './write-scope.js';

/** Each stand-in, outermost first. They go when the last program ends, as removing one would lift its guard. */
const standIns = new Set<string>();
let programs = 0;

export function isEmptyFolder(path: string): boolean {
  try {
    return lstatSync(path).isDirectory() && readdirSync(path).length === 0;
  } catch {
    return false;
  }
}

function removeStandIns(): void {
  for (const path of [...standIns].reverse()) {
    try {
      const stats = lstatSync(path);
      if (stats.isDirectory()) rmdirSync(path);
      else if (stats.size === 0) rmSync(path);
    } catch {
      // It has gone, or somebody has put it to use.
    }
  }
  standIns.clear();
}

function standIn(path: string, isFolder: boolean): void {
  if (lstatSync(path, { throwIfNoEntry: false })) return;
  standIn(dirname(path), true);
  if (isFolder) mkdirSync(path);
  else writeFileSync(path, '', { flag: 'wx' });
  standIns.add(path);
}

/** Puts an empty file or folder at each refused path that a rule spells out. Returns what takes them away. */
export function reserveAbsent(workspace: Workspace, scope: ScopeRules): () => void {
  if (programs++ === 0) process.on('exit', removeStandIns);
  for (const { literal, glob } of scope.rules) {
    if (literal === undefined || scope.verdictOf(literal) === 'allowed') continue;
    try {
      const { real, landed } = workspace.place(literal);
      if (landed === literal) standIn(real, literal !== glob);
    } catch {
      // What cannot be made here is still caught afterwards, by `setAside`.
    }
  }
  return () => {
    if (--programs > 0) return;
    process.off('exit', removeStandIns);
    removeStandIns();
  };
}

/** Moves paths out of the workspace, and returns where to. They are kept, in case they were somebody's work. */
export function setAside(root: string, paths: readonly string[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'harness-refused-'));
  const filter = (source: string): boolean => {
    const stats = lstatSync(source);
    return !stats.isFIFO() && !stats.isSocket();
  };
  for (const path of paths) {
    cpSync(join(root, path), join(folder, path), { recursive: true, verbatimSymlinks: true, filter });
    rmSync(join(root, path), { recursive: true });
  }
  return folder;
}
