// A stored file is replaced whole, so a reader needs no lock and a kill leaves the old one or the new.
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../schemas/diagnostic.js';
import { writeWhole } from '../schemas/write-whole.js';

/** How long the lock of a process that was killed stands in the way. */
const STALE_LOCK_MS = 5000;
const MAX_LOCK_WAIT_MS = 120_000;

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

/** One holder at a time, across processes. Gives the way to release it. */
export async function acquire(name: string): Promise<() => Promise<void>> {
  const { lockSync } = await import('proper-lockfile');
  makeFolder(dirname(name));
  // The default for a compromised lock throws from a timer, which would end a whole host over one slow write.
  const options = { realpath: false, stale: STALE_LOCK_MS, update: 1000, onCompromised() {} };
  const giveUpAt = performance.now() + MAX_LOCK_WAIT_MS;
  // The library's own retries follow any error, and waiting cures no read-only folder.
  for (let tries = 1; performance.now() < giveUpAt; tries++) {
    try {
      const release = lockSync(name, options);
      return () =>
        Promise.resolve()
          .then(release)
          .catch(() => {});
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
    await sleep(Math.random() * Math.min(50, 5 * tries));
  }
  const cause = 'another process has held this lock for two minutes';
  throw new InputError({ code: 'locked', file: `${name}.lock`, cause, remedy: 'End it, or try again.' });
}
