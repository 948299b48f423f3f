// Polls each trigger when it is due. Each runs apart, so a slow or broken one delays no other.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../schemas/diagnostic.js';
import { millisecondsOf } from '../../schemas/packs/pack.js';
import type { PackSchedule, PackSensed, PackTriggering } from './options.js';
import { installedIds, Shelf } from './store/shelf.js';

/** How soon a new pack or grant is noticed. */
const TICK_MS = 250;

type Poll = (triggering: PackTriggering) => Promise<PackSensed>;
interface Watch {
  readonly pack: string;
  readonly trigger: string;
  readonly principal: string;
  readonly everyMs: number;
}

function watchesIn(home: string, wanted: PackSchedule): Watch[] {
  return installedIds(home)
    .filter((id) => id === (wanted.pack ?? id))
    .flatMap((id) => {
      const { record, pack } = new Shelf(home, id).open();
      const listeners = record.grants.filter(
        ({ grant, principal }) => grant === 'sense' && principal === (wanted.principal ?? principal),
      );
      return Object.entries((record.enabled && pack?.surface.triggers) || {}).flatMap(
        ([trigger, { poll }]) =>
          poll
            ? listeners.map(({ principal }) => ({
                pack: id,
                trigger,
                principal,
                everyMs: millisecondsOf(poll.every),
              }))
            : [],
      );
    });
}

export async function runSchedule(home: string, wanted: PackSchedule, poll: Poll): Promise<void> {
  const { workspace, signal, once, onRound } = wanted;
  const dueAt = new Map<string, number>();
  const running = new Set<Promise<unknown>>();

  async function take({ everyMs, ...watch }: Watch, key: string): Promise<void> {
    dueAt.set(key, Number.POSITIVE_INFINITY);
    const round = await poll({ ...watch, workspace, signal }).catch(
      (error): PackSensed => ({
        ok: false,
        output: { stored: 0 },
        error: { code: 'adapter-failed', message: messageOf(error) },
        ...watch,
      }),
    );
    dueAt.set(key, performance.now() + (round.output.next_in_ms ?? everyMs));
    onRound?.(round);
  }

  while (!signal?.aborted) {
    for (const watch of watchesIn(home, wanted)) {
      const key = `${watch.pack} ${watch.trigger} ${watch.principal}`;
      if ((dueAt.get(key) ?? 0) > performance.now()) continue;
      const round: Promise<unknown> = take(watch, key).then(() => running.delete(round));
      running.add(round);
    }
    if (once) break;
    await sleep(TICK_MS, undefined, { signal }).catch(() => {});
  }
  await Promise.all(running);
}
