// A sandbox guards only what exists. These two cover the refused paths that do not exist yet.
import { randomBytes } from 'node:crypto';
import {
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { isGuardedName } from '../../../spec/loop/functions/write-scope.js';
import type { Workspace } from '../files/workspace.js';
import type { ScopeRules } from '../files/write-scope.js';

const MAX_NAMED = 20;

interface Reservation {
  /** Outermost first. */
  readonly standIns: string[];
  programs: number;
}

/** By workspace. Stand-ins go when its last program ends, as removing one would lift its guard. */
const reservations = new Map<string, Reservation>();

export function isEmptyFolder(path: string): boolean {
  try {
    return lstatSync(path).isDirectory() && readdirSync(path).length === 0;
  } catch {
    return false;
  }
}

function removeStandIns({ standIns }: Reservation): void {
  for (const path of standIns.toReversed()) {
    try {
      const stats = lstatSync(path);
      if (stats.isDirectory()) rmdirSync(path);
      else if (stats.size === 0) rmSync(path);
    } catch {
      // It has gone, or somebody has put it to use.
    }
  }
}

const removeAll = (): void => reservations.forEach(removeStandIns);

function standIn(path: string, isFolder: boolean, made: string[]): void {
  if (lstatSync(path, { throwIfNoEntry: false })) return;
  standIn(dirname(path), true, made);
  if (isFolder) mkdirSync(path);
  else writeFileSync(path, '', { flag: 'wx' });
  made.push(path);
}

/** Puts an empty file or folder at each refused path that a rule spells out. Returns what takes them away. */
export function reserveAbsent(workspace: Workspace, scope: ScopeRules): () => void {
  if (reservations.size === 0) process.on('exit', removeAll);
  const reservation = reservations.get(workspace.root) ?? { standIns: [], programs: 0 };
  reservations.set(workspace.root, reservation);
  reservation.programs++;
  for (const { literal, glob } of scope.rules) {
    if (literal === undefined || scope.verdictOf(literal) === 'allowed') continue;
    try {
      const { real, landed } = workspace.place(literal);
      if (landed === literal) standIn(real, literal !== glob, reservation.standIns);
    } catch {
      // What cannot be made here is still caught afterwards, by `setAside`.
    }
  }
  return () => {
    if (--reservation.programs > 0) return;
    removeStandIns(reservation);
    reservations.delete(workspace.root);
    if (reservations.size === 0) process.off('exit', removeAll);
  };
}

function moveOut(root: string, paths: readonly string[]): string {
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

/**
 * Takes new paths that the scope refuses out of use, and says what became of them. They are kept, in case they
 * were somebody's work. A repository may be the only copy of its history, so it gets another name where it lies.
 */
export function setAside(root: string, paths: readonly string[]): string {
  const isGuarded = (path: string): boolean => isGuardedName(basename(path));
  const [guarded, others] = [paths.filter(isGuarded), paths.filter((path) => !isGuarded(path))];
  const suffix = `.refused-${randomBytes(3).toString('hex')}`;
  for (const path of guarded) renameSync(join(root, path), join(root, path + suffix));
  const report = (some: readonly string[], fate: string): string =>
    `The write scope refuses these new paths, now ${fate}: ${some.slice(0, MAX_NAMED).join(', ')}`;
  return [
    ...(guarded.length > 0 ? [report(guarded, `renamed to end in ${suffix}`)] : []),
    ...(others.length > 0 ? [report(others, `moved to ${moveOut(root, others)}`)] : []),
  ].join('\n');
}
