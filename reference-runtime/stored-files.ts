// A stored file is replaced whole, so a reader needs no lock and a kill leaves the old one or the new.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { sync } from 'write-file-atomic';
import { InputError } from '../schemas/diagnostic.js';

/** How long the lock of a process that was killed stands in the way. */
const STALE_LOCK_MS = 5000;
/** About two minutes. */
const LOCK_RETRIES = { retries: 2400, factor: 1.5, minTimeout: 5, maxTimeout: 50, randomize: true };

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

/** Node does not name the file in an error of a write, and the message must. */
export function writingTo<Value>(file: string, write: () => Value): Value {
  try {
    return write();
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    if (failure.syscall && !failure.path)
      Object.assign(failure, { path: file, message: `${failure.message} '${file}'` });
    throw failure;
  }
}

/** Only its owner can read the file. */
export function replaceFile(file: string, text: string): void {
  const writeAtomically: { sync: typeof sync } = createRequire(import.meta.url)('write-file-atomic');
  makeFolder(dirname(file));
  // Given the text, the library takes a short write on a full disk for a whole one, and installs the stump.
  const tmpfileCreated = (draft: string): void => writeFileSync(draft, text);
  writingTo(file, () => writeAtomically.sync(file, '', { mode: 0o600, tmpfileCreated }));
}

/** One holder at a time, across processes. Gives the way to release it. */
export async function acquire(name: string): Promise<() => Promise<void>> {
  const { lock } = await import('proper-lockfile');
  makeFolder(dirname(name));
  // The default for a compromised lock throws from a timer, which would end a whole host over one slow write.
  const options = { realpath: false, stale: STALE_LOCK_MS, update: 1000, onCompromised() {} };
  const ifHeld =
    <Value>(next: () => Value) =>
    (error: NodeJS.ErrnoException): Value => {
      if (error.code === 'ELOCKED') return next();
      throw error;
    };
  // The library retries after any error, so the first try goes without: waiting cures no read-only folder.
  const release = await lock(name, options)
    .catch(ifHeld(() => lock(name, { ...options, retries: LOCK_RETRIES })))
    .catch(
      ifHeld(() => {
        const cause = 'another process has held this lock for two minutes';
        throw new InputError({
          code: 'locked',
          file: `${name}.lock`,
          cause,
          remedy: 'End it, or try again.',
        });
      }),
    );
  return () => release().catch(() => {});
}
