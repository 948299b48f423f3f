// bashkit looks at its limits between commands. One command, such as `jq`, can take any memory and any time.
import { MAX_MEMORY_GIB } from './messages.js';

const CHECK_MS = 10;
const GRACE_MS = 5000;

/** Not `process.exit`, which may wait for bashkit's threads. */
export function endProcess(): void {
  process.kill(process.pid, 'SIGKILL');
}

/** Ends the process if the script takes too much memory, or goes on after its deadline or a cancel. */
export async function withWatchdog<Value>(
  script: Promise<Value>,
  maxDurationMs: number,
  cancel?: AbortSignal,
): Promise<Value> {
  let endAt = performance.now() + maxDurationMs + GRACE_MS;
  cancel?.addEventListener('abort', () => {
    endAt = Math.min(endAt, performance.now() + GRACE_MS);
  });
  const watch = setInterval(() => {
    if (performance.now() > endAt || process.memoryUsage.rss() > MAX_MEMORY_GIB * 2 ** 30) endProcess();
  }, CHECK_MS);
  return script.finally(() => clearInterval(watch));
}
