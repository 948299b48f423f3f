// Runs one contender's tool loop to order. The last argument is its module, which exports a `PlainUse`.
import { pathToFileURL } from 'node:url';
import type { PlainUse } from '#dist/conformance/adapters/reproduction.js';
import type { WireName } from '#dist/schemas/generated/index.js';
import { answerParent } from './worker.js';

export interface LoopOrder {
  readonly wire: WireName;
  readonly baseUrl: string;
  readonly turns: number;
  /** How many runs to start at once. */
  readonly together?: number;
  /** How often to do that. */
  readonly repeat?: number;
  /** Collects the garbage before it answers. */
  readonly collect?: boolean;
}

export interface ResourceUse {
  readonly peakMiB: number;
  readonly heapMiB: number;
  /** Sockets, timers and the like. */
  readonly handles: number;
}

// Or it would pay for a warning on each turn, that it does not know the model's name.
Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });
const { use }: { use: PlainUse } = await import(pathToFileURL(process.argv.at(-1) ?? '').href);

async function runOnce({ wire, baseUrl, turns }: LoopOrder): Promise<void> {
  let calls = 0;
  const { text } = await use(wire, baseUrl, () => {
    calls++;
    return 'Written.';
  });
  if (text !== 'Done.' || calls !== turns - 1)
    throw new Error(`${wire} ended with "${text}" after ${calls} calls`);
}

answerParent(async (order: LoopOrder): Promise<ResourceUse> => {
  const { together = 1, repeat = 1 } = order;
  for (let round = 0; round < repeat; round++)
    await Promise.all(Array.from({ length: together }, () => runOnce(order)));
  if (order.collect) gc?.();
  return {
    peakMiB: process.resourceUsage().maxRSS / 1024,
    heapMiB: process.memoryUsage().heapUsed / 2 ** 20,
    handles: process.getActiveResourcesInfo().length,
  };
});
