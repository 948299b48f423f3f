import {
  closeSync,
  ftruncateSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import type { ResolvedPath } from './workspace.js';

function overwrite(file: string, bytes: Buffer): void {
  const descriptor = openSync(file, 'r+');
  try {
    writeFileSync(descriptor, bytes);
    ftruncateSync(descriptor, bytes.length);
  } finally {
    closeSync(descriptor);
  }
}

function namesOf(root: string, file: string): string[] {
  const { ino, dev } = statSync(file, { bigint: true });
  const ignore = ['**/.git/**', '**/node_modules/**'];
  return globSync('**', { cwd: root, dot: true, followSymbolicLinks: false, ignore }).filter((name) => {
    const stats = lstatSync(join(root, name), { bigint: true, throwIfNoEntry: false });
    return stats?.ino === ino && stats.dev === dev;
  });
}

/**
 * Writes all of the file or none, and keeps its mode and owner. Its hard links change too, but only if every one
 * may be written, because a package manager links files to a shared store. Gives a note about them for the model.
 */
export function save(
  root: string,
  { real }: ResolvedPath,
  bytes: Buffer,
  mayWrite: (path: string) => boolean,
): string {
  mkdirSync(dirname(real), { recursive: true });
  const links = statSync(real, { throwIfNoEntry: false })?.nlink ?? 1;
  const names = links > 1 ? namesOf(root, real).filter(mayWrite) : [];
  if (names.length < links) {
    writeWhole(real, bytes);
    return links > 1
      ? ' It was a hard link to a file that may not be written here, which keeps the old text.'
      : '';
  }
  const before = readFileSync(real);
  try {
    overwrite(real, bytes);
  } catch (error) {
    overwrite(real, before);
    throw error;
  }
  return ` These hard links all have the change: ${names.sort().join(', ')}.`;
}
