import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../load/diagnostic.js';

/** After this long, the lock of a process that was killed can be taken over. */
const STALE_LOCK_MS = 5000;

/** Takes a lock across processes, and returns a function that releases it. The folder of `name` must exist. */
export async function lock(name: string, waitMinutes = 2): Promise<() => Promise<void>> {
  const { lockSync } = await import('proper-lockfile');
  // The default for a compromised lock throws from a timer, which would end a whole host over one slow write.
  const options = { realpath: false, stale: STALE_LOCK_MS, update: 1000, onCompromised() {} };
  const giveUpAt = performance.now() + waitMinutes * 60_000;
  // The library's own `retries` would also retry errors that waiting cannot cure, such as a read-only folder.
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
  const cause = `another process has held this lock for ${waitMinutes} minutes`;
  throw new InputError({ code: 'locked', file: `${name}.lock`, cause, remedy: 'End it, or try again.' });
}
