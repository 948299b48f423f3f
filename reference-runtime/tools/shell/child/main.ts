// The process that bashkit runs in. It ends itself whenever a script cannot be stopped in any other way.
import { InputError, messageOf } from '../../../../schemas/load/diagnostic.js';
import { methods } from './interpreters.js';
import type { Answer, Request } from './messages.js';
import { endProcess } from './watchdog.js';

const GARBAGE_BYTES = 32 * 1024 * 1024;

/** Since the last collection. */
let leastSize = Number.POSITIVE_INFINITY;

async function answerTo({ id, method, params }: Request): Promise<Answer> {
  try {
    return { id, value: await Reflect.apply(methods[method], undefined, params) };
  } catch (error) {
    return { id, fault: error instanceof InputError ? error.diagnostics : messageOf(error) };
  }
}

/** The collector cannot see what bashkit's objects hold, and left to itself lets garbage fill the limit. */
function collectIfGrown(): void {
  const size = process.memoryUsage.rss();
  const hasGrown = size > leastSize + GARBAGE_BYTES;
  if (hasGrown) globalThis.gc?.();
  if (hasGrown || size < leastSize) leastSize = size;
}

process.on('message', async (request: Request) => {
  process.send?.(await answerTo(request));
  collectIfGrown();
});
process.on('disconnect', endProcess);
if (!process.connected) endProcess();
