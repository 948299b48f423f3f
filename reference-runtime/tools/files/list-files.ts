import { type Dirent, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type IsIgnored, ignoredByGit, withIgnoreFile } from './git-ignore.js';

export interface ListOptions {
  readonly root: string;
  readonly start: string;
  readonly include_ignored?: boolean;
  /** False follows no `.gitignore`, and still leaves out `node_modules`. */
  readonly gitignore: boolean;
  /** For Git. */
  readonly env: NodeJS.ProcessEnv;
}

export interface Listing {
  /** Absolute, like all of these. */
  readonly files: string[];
  readonly links: string[];
  readonly ignored: string[];
  readonly unreadable: string[];
}

interface Rules {
  readonly isIgnored: IsIgnored;
  /** Whether `.gitignore` files further down are still to be read. */
  readonly readsFiles: boolean;
}

const NO_RULES: Rules = { isIgnored: () => false, readsFiles: false };

/** It follows no link. An ignored path is still listed if `isNamed` says that it was asked for by name. */
export function listFiles(options: ListOptions, isNamed: (path: string) => boolean): Listing {
  const listing: Listing = { files: [], links: [], ignored: [], unreadable: [] };
  const follows = options.gitignore && !options.include_ignored;

  function fromFilesAbove(folder: string): IsIgnored {
    if (folder === options.root || folder === dirname(folder)) return NO_RULES.isIgnored;
    const isIgnored = withIgnoreFile(dirname(folder), fromFilesAbove(dirname(folder)));
    return isIgnored(`${folder}/`) ? NO_RULES.isIgnored : isIgnored;
  }

  function rulesAt(folder: string): Rules {
    const isIgnored = ignoredByGit(folder, options.env);
    return isIgnored
      ? { isIgnored, readsFiles: false }
      : { isIgnored: fromFilesAbove(folder), readsFiles: true };
  }

  function visit(folder: string, inherited?: Rules): void {
    let entries: Dirent[];
    try {
      entries = readdirSync(folder, { withFileTypes: true });
    } catch {
      listing.unreadable.push(folder);
      return;
    }
    const isRepository = entries.some(({ name }) => name === '.git');
    let rules = !follows ? NO_RULES : !inherited || isRepository ? rulesAt(folder) : inherited;
    if (rules.readsFiles) rules = { ...rules, isIgnored: withIgnoreFile(folder, rules.isIgnored) };
    for (const entry of entries) {
      const path = join(folder, entry.name);
      const isPackages = entry.name === 'node_modules' && !options.include_ignored;
      const isIgnored =
        entry.name === '.git' || isPackages || rules.isIgnored(entry.isDirectory() ? `${path}/` : path);
      if (isIgnored && !isNamed(path)) {
        if (entry.name !== '.git') listing.ignored.push(path);
      } else if (entry.isDirectory()) visit(path, isIgnored ? NO_RULES : rules);
      else if (entry.isSymbolicLink()) listing.links.push(path);
      else if (entry.isFile()) listing.files.push(path);
    }
  }

  visit(options.start);
  return listing;
}
