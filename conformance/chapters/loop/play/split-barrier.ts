import { setTimeout as sleep } from 'node:timers/promises';
import type { RuntimeLink } from '../../kit/case-context.js';
import { within } from '../../kit/within.js';

/** A runtime may be unable to answer while it reads a response, and is then not asked again. */
const PING_LIMIT_MS = 1000;
/** For a reader in another thread or process than the one that answers. */
const PAUSE_MS = 3;
/** A long reply would otherwise wait for minutes. */
const MAX_WAITS = 48;

/**
 * Waits until the runtime has read the piece that was just written. A busy reader finds several pieces waiting and
 * gets them as one, so a pause alone does not do. The first ping may be read together with the piece; the second
 * is answered only after it.
 */
export function splitBarrier(runtime: RuntimeLink): () => Promise<void> {
  let waits = 0;
  let answers = true;
  const pingTwice = (): Promise<true> => runtime.ping().then(() => runtime.ping());
  return async () => {
    if (++waits > MAX_WAITS) return;
    if (answers) answers = (await within(PING_LIMIT_MS, pingTwice())) === true;
    await sleep(PAUSE_MS);
  };
}
