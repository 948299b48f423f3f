// Every file of the store is replaced whole, so a reader needs no lock and a kill leaves the old one or the new.
import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { sync } from 'write-file-atomic';
import { InputError } from '../../../schemas/diagnostic.js';
import type { Shapes } from '../../../schemas/generated/index.js';
import { conforms, type ShapeName } from '../../../schemas/validate.js';

/** How long the lock of a process that was killed stands in the way. */
const STALE_LOCK_MS = 5000;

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

export function readStored<Name extends ShapeName>(shape: Name, file: string): Shapes[Name] | undefined {
  const text = textIfAny(file);
  if (text === undefined) return undefined;
  const value = parsedIfJson(text);
  if (conforms(shape, value)) return value;
  const cause = 'this file of the store is damaged, or a newer version wrote it';
  throw new InputError({
    code: 'bad-store',
    file,
    cause,
    remedy: 'Upgrade hcp, or restore or delete the file.',
  });
}

export function replaceFile(file: string, text: string): void {
  const writeAtomically: { sync: typeof sync } = createRequire(import.meta.url)('write-file-atomic');
  makeFolder(dirname(file));
  writeAtomically.sync(file, text, { mode: 0o600 });
}

/** One holder at a time, across processes. Gives the way to release it. */
export async function acquire(name: string): Promise<() => Promise<void>> {
  const { lock } = await import('proper-lockfile');
  makeFolder(dirname(name));
  const release = await lock(name, {
    realpath: false,
    stale: STALE_LOCK_MS,
    update: 1000,
    retries: { retries: 2400, factor: 1.5, minTimeout: 5, maxTimeout: 50, randomize: true },
    // The default throws from a timer, which would end a whole host over one slow write.
    onCompromised() {},
  });
  return () => release().catch(() => {});
}
