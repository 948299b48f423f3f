// Polls each trigger when it is due. They run concurrently, so a slow or broken one delays no other.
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
/** How soon a change is noticed that did not update the folder's time, such as an edit by hand. */
const RESCAN_MS = 30_000;
/** Each poll holds files open, and may be a process. */
const MAX_POLLS_AT_ONCE = 64;

type Poll = (triggering: PackTriggering) => Promise<PackSensed>;
interface ScheduledPoll {
  readonly pack: string;
  readonly trigger: string;
  readonly principal: string;
  readonly everyMs: number;
}

function scheduledPollsIn(home: string, wanted: PackSchedule): Map<string, ScheduledPoll> {
  const polls = new Map<string, ScheduledPoll>();
  for (const { storage, record } of installedIn(home, wanted.pack)) {
    const recipients = record.grants.filter(
      ({ grant, principal }) => grant === 'sense' && principal === (wanted.principal ?? principal),
    );
    if (!record.enabled || recipients.length === 0) continue;
    for (const [trigger, { poll }] of Object.entries(storage.open().pack?.surface.triggers ?? {})) {
      if (!poll) continue;
      for (const { principal } of recipients) {
        const scheduled = { pack: storage.id, trigger, principal, everyMs: millisecondsOf(poll.every) };
        polls.set(`${storage.id} ${trigger} ${principal}`, scheduled);
      }
    }
  }
  return polls;
}

/** Gives the current polls, and reads the store again only if it has changed. */
function cachedScheduledPolls(home: string, wanted: PackSchedule): () => Map<string, ScheduledPoll> {
  let last: { change?: number; at: number; polls: Map<string, ScheduledPoll> } | undefined;
  return () => {
    const change = lastChangeIn(home);
    if (!last || last.change !== change || performance.now() - last.at > RESCAN_MS)
      last = { change, at: performance.now(), polls: scheduledPollsIn(home, wanted) };
    return last.polls;
  };
}

export async function runSchedule(home: string, wanted: PackSchedule, poll: Poll): Promise<void> {
  const { workspace, once, onRound } = wanted;
  // A copy of the caller's signal, because every poll listens to it and Node would warn of a leak.
  const signal = AbortSignal.any(wanted.signal ? [wanted.signal] : []);
  setMaxListeners(0, signal);
  const currentPolls = cachedScheduledPolls(home, wanted);
  const limit = pLimit(MAX_POLLS_AT_ONCE);
  const dueAt = new Map<string, number>();
  const running = new Set<Promise<unknown>>();

  async function runPoll({ everyMs, ...scheduled }: ScheduledPoll, key: string): Promise<void> {
    if (signal.aborted) return;
    const round = await poll({ ...scheduled, workspace, signal }).catch(
      (error): PackSensed => ({
        ok: false,
        output: { stored: 0 },
        error: { code: 'adapter-failed', message: messageOf(asInputError(error) ?? error) },
        ...scheduled,
      }),
    );
    dueAt.set(key, performance.now() + (round.output.next_in_ms ?? everyMs));
    onRound?.(round);
  }

  while (!signal.aborted) {
    const now = performance.now();
    for (const [key, scheduled] of currentPolls()) {
      if ((dueAt.get(key) ?? 0) > now) continue;
      dueAt.set(key, Number.POSITIVE_INFINITY);
      const round: Promise<unknown> = limit(runPoll, scheduled, key).then(() => running.delete(round));
      running.add(round);
    }
    if (once) break;
    await sleep(TICK_MS, undefined, { signal }).catch(() => {});
  }
  await Promise.all(running);
}
