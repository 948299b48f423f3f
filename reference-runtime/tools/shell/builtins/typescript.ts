// `ts FILE` and `ts -c CODE`. A worker runs it, so that a busy program stalls nothing and can be ended.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ShellBuiltin } from '../common/options.js';
import type { Program } from './typescript-worker.js';

/** Starting one costs far more than a small program does. It keeps nothing of the programs that it ran. */
let idle: Worker | undefined;

function takeWorker(): Worker {
  const worker =
    idle ?? new Worker(new URL('./typescript-worker.js', import.meta.url), { execArgv: [], env: {} });
  idle = undefined;
  worker.ref();
  return worker;
}

export const typescript: ShellBuiltin = async ({ args: [first, ...rest], stdin }, { signal, readFile }) => {
  const code = first === '-c' ? rest.shift() : first && readFile(first);
  if (code === undefined) return { stderr: 'Usage: ts FILE|-c CODE [ARGUMENT...]\n', exit_code: 2 };
  const worker = takeWorker();
  try {
    worker.postMessage({ code, args: rest, stdin } satisfies Program);
    const [reply] = await once(worker, 'message', { signal });
    worker.unref();
    idle ??= worker;
    return reply;
  } finally {
    if (idle !== worker) void worker.terminate();
  }
};
