// Polls each trigger when it is due. Each runs apart, so a slow or broken one delays no other.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { messageOf } from '../../schemas/load/diagnostic.js';
import { asInputError } from '../../schemas/load/system-error.js';
import { millisecondsOf } from '../../schemas/packs/pack.js';
import type { PackSchedule, PackSensed, PackTriggering } from './options.js';
import { installedIn, lastChangeIn } from './store/pack-storage.js';

/** How soon a new pack or grant is noticed. */
const TICK_MS = 250;
/** How soon a change is noticed that left no mark, such as an edit by hand. */
const RESCAN_MS = 30_000;
/** Each holds files open, and may be a process. */
const MAX_POLLS_AT_ONCE = 64;

type Poll = (triggering: PackTriggering) => Promise<PackSensed>;
interface Watch {
  readonly pack: string;
  readonly trigger: string;
  readonly principal: string;
  readonly everyMs: number;
}

function watchesIn(home: string, wanted: PackSchedule): Map<string, Watch> {
  const watches = new Map<string, Watch>();
  for (const { storage, record } of installedIn(home, wanted.pack)) {
    const listeners = record.grants.filter(
      ({ grant, principal }) => grant === 'sense' && principal === (wanted.principal ?? principal),
    );
    if (!record.enabled || listeners.length === 0) continue;
    for (const [trigger, { poll }] of Object.entries(storage.open().pack?.surface.triggers ?? {})) {
      if (!poll) continue;
      for (const { principal } of listeners) {
        const watch = { pack: storage.id, trigger, principal, everyMs: millisecondsOf(poll.every) };
        watches.set(`${storage.id} ${trigger} ${principal}`, watch);
      }
    }
  }
  return watches;
}

/** Gives the current watches, and reads the store again only if it has changed. */
function watcherOf(home: string, wanted: PackSchedule): () => Map<string, Watch> {
  let last: { change?: number; at: number; watches: Map<string, Watch> } | undefined;
  return () => {
    const change = lastChangeIn(home);
    if (!last || last.change !== change || performance.now() - last.at > RESCAN_MS)
      last = { change, at: performance.now(), watches: watchesIn(home, wanted) };
    return last.watches;
  };
}

export async function runSchedule(home: string, wanted: PackSchedule, poll: Poll): Promise<void> {
  const { workspace, once, onRound } = wanted;
  // Every poll listens to it, and Node would warn of a leak on the caller's own.
  const signal = AbortSignal.any(wanted.signal ? [wanted.signal] : []);
  setMaxListeners(0, signal);
  const currentWatches = watcherOf(home, wanted);
  const limit = pLimit(MAX_POLLS_AT_ONCE);
  const dueAt = new Map<string, number>();
  const running = new Set<Promise<unknown>>();

  async function take({ everyMs, ...watch }: Watch, key: string): Promise<void> {
    if (signal.aborted) return;
    const round = await poll({ ...watch, workspace, signal }).catch(
      (error): PackSensed => ({
        ok: false,
        output: { stored: 0 },
        error: { code: 'adapter-failed', message: messageOf(asInputError(error) ?? error) },
        ...watch,
      }),
    );
    dueAt.set(key, performance.now() + (round.output.next_in_ms ?? everyMs));
    onRound?.(round);
  }

  while (!signal.aborted) {
    const now = performance.now();
    for (const [key, watch] of currentWatches()) {
      if ((dueAt.get(key) ?? 0) > now) continue;
      dueAt.set(key, Number.POSITIVE_INFINITY);
      const round: Promise<unknown> = limit(take, watch, key).then(() => running.delete(round));
      running.add(round);
    }
    if (once) break;
    await sleep(TICK_MS, undefined, { signal }).catch(() => {});
  }
  await Promise.all(running);
}
