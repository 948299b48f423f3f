// One run at a time in a session. A claim counts for as long as its process lives: a lock that went stale with
// time would hold up the resume of a killed run, and would be taken from one that is only suspended.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { LOCKS } from './folder.js';

const ATTEMPTS = 4;
const HOST = hostname().replace(/[^\w.-]/g, '_');

/** Tells a process apart from a later one that reuses its id, on systems with /proc. Undefined if it is dead. */
function startTimeOf(pid: number): string | undefined {
  try {
    if (!existsSync('/proc/self/stat')) return process.kill(pid, 0) && 'alive';
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return state === 'Z' ? undefined : fields[18];
  } catch {
    return undefined;
  }
}

function otherLiveClaim(locks: string, id: string, own: string): string | undefined {
  for (const claim of readdirSync(locks).filter((name) => name.startsWith(`${id}@`) && name !== own)) {
    const [, host, pid, startTime] = claim.split('@');
    if (host !== HOST || startTimeOf(Number(pid)) === startTime) return claim;
    rmSync(join(locks, claim), { force: true });
  }
  return undefined;
}

/** Resolves to a function that unlocks. Each run writes its claim before it looks for others, so two never both win. */
export async function lockSession(folder: string, id: string): Promise<() => void> {
  const locks = join(folder, LOCKS);
  const own = [id, HOST, process.pid, startTimeOf(process.pid), randomBytes(4).toString('hex')].join('@');
  const release = (): void => rmSync(join(locks, own), { force: true });
  mkdirSync(locks, { recursive: true, mode: 0o700 });
  for (let attempt = 1; ; attempt++) {
    writeFileSync(join(locks, own), '', { mode: 0o600 });
    const other = otherLiveClaim(locks, id, own);
    if (other === undefined) return release;
    release();
    if (attempt === ATTEMPTS) {
      const [, host, pid] = other.split('@');
      throw new InputError({
        code: 'session-in-use',
        cause: `session ${id} is in use by process ${pid}${host === HOST ? '' : ` on ${host}`}`,
        remedy:
          host === HOST ? 'Let that run end first.' : `If that run is over, delete ${join(locks, other)}`,
      });
    }
    await sleep(Math.random() * 100);
  }
}
