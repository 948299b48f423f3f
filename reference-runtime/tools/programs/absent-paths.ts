// A sandbox can guard only paths that exist. A refused path that does not exist yet gets a placeholder before the
// program runs, or else is quarantined after it.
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
  readonly placeholders: string[];
  programs: number;
}

/** By workspace. Placeholders stay until its last program ends, since removing one would unguard that path. */
const reservations = new Map<string, Reservation>();

export function isEmptyFolder(path: string): boolean {
  try {
    return lstatSync(path).isDirectory() && readdirSync(path).length === 0;
  } catch {
    return false;
  }
}

function removePlaceholders({ placeholders }: Reservation): void {
  for (const path of placeholders.toReversed()) {
    try {
      const stats = lstatSync(path);
      if (stats.isDirectory()) rmdirSync(path);
      else if (stats.size === 0) rmSync(path);
    } catch {
      // It has gone, or somebody has put it to use.
    }
  }
}

const removeAll = (): void => reservations.forEach(removePlaceholders);

function addPlaceholder(path: string, isFolder: boolean, made: string[]): void {
  if (lstatSync(path, { throwIfNoEntry: false })) return;
  addPlaceholder(dirname(path), true, made);
  if (isFolder) mkdirSync(path);
  else writeFileSync(path, '', { flag: 'wx' });
  made.push(path);
}

/** Puts an empty file or folder at each refused path that a rule spells out. Returns a function that removes them. */
export function addPlaceholders(workspace: Workspace, scope: ScopeRules): () => void {
  if (reservations.size === 0) process.on('exit', removeAll);
  const reservation = reservations.get(workspace.root) ?? { placeholders: [], programs: 0 };
  reservations.set(workspace.root, reservation);
  reservation.programs++;
  for (const { literal, glob } of scope.rules) {
    if (literal === undefined || scope.verdictOf(literal) === 'allowed') continue;
    try {
      const { real, resolved } = workspace.place(literal);
      if (resolved === literal) addPlaceholder(real, literal !== glob, reservation.placeholders);
    } catch {
      // What cannot be made here is still caught afterwards, by `quarantine`.
    }
  }
  return () => {
    if (--reservation.programs > 0) return;
    removePlaceholders(reservation);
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
export function quarantine(root: string, paths: readonly string[]): string {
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
