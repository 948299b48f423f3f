// `ts FILE` and `ts -c CODE`. A worker runs it, so that a busy program stalls nothing and can be ended.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ShellBuiltin } from '../options.js';
import type { Program } from './typescript-worker.js';

export const typescript: ShellBuiltin = async ({ args: [first, ...rest], stdin }, { signal, readFile }) => {
  const code = first === '-c' ? rest.shift() : first && readFile(first);
  if (code === undefined) return { stderr: 'Usage: ts FILE|-c CODE [ARGUMENT...]\n', exit_code: 2 };
  const workerData: Program = { code, args: rest, stdin };
  const worker = new Worker(new URL('./typescript-worker.js', import.meta.url), {
    workerData,
    execArgv: [],
    env: {},
  });
  try {
    return (await once(worker, 'message', { signal }))[0];
  } finally {
    void worker.terminate();
  }
};
