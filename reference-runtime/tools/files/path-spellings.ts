// Paths as people and models write them.
import { lstatSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * Makes equal the names that look alike: accents composed or not, and any kind of space, as in a macOS
 * screenshot's name.
 */
export const normalisedName = (name: string): string => name.normalize().replace(/\p{Zs}/gu, ' ');

function exists(path: string): boolean {
  try {
    return lstatSync(path) !== undefined;
  } catch {
    return false;
  }
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Replaces each name that does not exist with the entry that looks the same, if there is exactly one. */
function asOnDisk(path: string): string {
  if (exists(path)) return path;
  const [folder, name] = [asOnDisk(dirname(path)), basename(path)];
  const alike = namesIn(folder).filter((entry) => normalisedName(entry) === normalisedName(name));
  return join(folder, (alike.length === 1 && alike[0]) || name);
}

/** The absolute path that is meant. A file of exactly the given name always wins. */
export function interpretPath(root: string, given: string): string {
  const literal = asOnDisk(resolve(root, given));
  if (exists(literal)) return literal;
  const plain = given.startsWith('file://')
    ? fileURLToPath(given)
    : given.replaceAll('\\', '/').replace(/^~(?=\/|$)/, () => homedir());
  if (/^[a-z]:\//i.test(plain)) throw new Error('a Windows path. Give one that is relative to the workspace');
  // Quotes, a mention's @ and a shell's escapes could be part of a new name, so they are removed only if that finds a file.
  const bare = given
    .trim()
    .replace(/^(["'`])(.*)\1$/, '$2')
    .replace(/^@/, '')
    .replace(/\\([ ()[\]$])/g, '$1');
  const [meant, unwrapped] = [asOnDisk(resolve(root, plain)), asOnDisk(resolve(root, bare))];
  return !exists(meant) && exists(unwrapped) ? unwrapped : meant;
}
