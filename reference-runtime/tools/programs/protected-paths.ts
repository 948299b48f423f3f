// The write scope as a sandbox can enforce it: writable and read-only paths that exist.
import { type Dirent, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isGuardedName } from '../../../spec/loop/functions/write-scope.js';
import type { ScopeRules } from '../files/write-scope.js';

/** Paths relative to the workspace. The deepest entry above a path decides. */
export interface ProtectedPaths {
  readonly writable: string[];
  readonly readOnly: string[];
  /** The outermost paths that the scope refuses within folders that it allows, links among them. */
  readonly refused: string[];
}

function entriesOf(folder: string): Dirent[] | undefined {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return undefined;
  }
}

/** The entries that may differ from their folder. Packages can hold most of a workspace's files, and no repository. */
function candidatesIn(root: string, folder: string, open: boolean, mixed: boolean): Dirent[] | undefined {
  if (mixed) return entriesOf(join(root, folder));
  if (!open || folder.split('/').includes('node_modules')) return [];
  return entriesOf(join(root, folder))?.filter((entry) => entry.isDirectory() || isGuardedName(entry.name));
}

/** A program could replace all of a file, so `partial-only` is read-only. */
export function protectedPathsOf(root: string, scope: ScopeRules): ProtectedPaths {
  const protectedPaths: ProtectedPaths = { writable: [], readOnly: [], refused: [] };
  const isAllowed = (path: string): boolean => scope.verdictOf(path) === 'allowed';

  function visit(folder: string, aboveIsOpen: boolean, aboveIsWritable?: boolean): void {
    const { open, mixed } = scope.folderAccess(folder);
    const entries = candidatesIn(root, folder, open, mixed);
    const pathOf = (entry: Dirent): string => posix.join(folder, entry.name);
    // A link cannot be mounted over, so only its folder can keep it from being replaced.
    const holdsRefusedLink = entries?.some((entry) => entry.isSymbolicLink() && !isAllowed(pathOf(entry)));
    const writable = open && entries !== undefined && !holdsRefusedLink;
    if (writable !== aboveIsWritable) protectedPaths[writable ? 'writable' : 'readOnly'].push(folder);
    if (aboveIsOpen && !open) protectedPaths.refused.push(folder);
    for (const entry of entries ?? []) {
      const path = pathOf(entry);
      if (entry.isDirectory()) {
        visit(path, open, writable);
        continue;
      }
      const allowed = isAllowed(path);
      if (open && !allowed) protectedPaths.refused.push(path);
      if (allowed !== writable && !entry.isSymbolicLink())
        protectedPaths[allowed ? 'writable' : 'readOnly'].push(path);
    }
  }

  visit('', false);
  return protectedPaths;
}
