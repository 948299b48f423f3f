// A stored file is replaced whole, so a reader needs no lock and a kill leaves the old one or the new.
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { lock } from '../../schemas/support/lock.js';
import { writeWhole } from '../../schemas/support/write-whole.js';

export const makeFolder = (folder: string): void => void mkdirSync(folder, { recursive: true, mode: 0o700 });

export function textIfAny(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

export function parsedIfJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Only its owner can read the file. */
export function replaceFile(file: string, text: string): void {
  makeFolder(dirname(file));
  writeWhole(file, text, 0o600);
}

/** The lock of a stored file, whose folder may not be there yet. */
export async function acquire(name: string): Promise<() => Promise<void>> {
  makeFolder(dirname(name));
  return lock(name);
}
