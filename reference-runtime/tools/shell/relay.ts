// A thread between the host and the shells' process. It listens while the host's own thread is blocked.
import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Answer, Notice, Request } from './child/messages.js';

export interface RelayData {
  /** Takes the answer to a request that the host blocks for. */
  readonly mailbox: MessagePort;
  /** Set to 1 when the mailbox has an answer. */
  readonly answered: Int32Array;
  /** Set to 1 when the process is gone. */
  readonly ended: Int32Array;
}

/** bashkit reads these as it loads. */
const THREAD_SETTINGS = {
  // A busy script holds a thread. By default there is one a core, and other shells would wait.
  TOKIO_WORKER_THREADS: String(Math.max(16, availableParallelism())),
  // On the default 2 MiB, `f() { f; }; f` ends the process before it reaches bashkit's limit of depth.
  // This is address space: memory is taken only as a script goes deeper.
  RUST_MIN_STACK: String(256 * 1024 * 1024),
};

const { mailbox, answered, ended }: RelayData = workerData;
let awaited: number | undefined;

function wakeHost(): void {
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

function end(): void {
  Atomics.store(ended, 0, 1);
  wakeHost();
  parentPort?.close();
}

// Detached, so that Ctrl-C reaches the host alone. The process ends itself when its channel closes.
const child = fork(new URL('./child/main.js', import.meta.url), {
  env: { ...THREAD_SETTINGS, ...process.env, NODE_OPTIONS: '' },
  execArgv: ['--expose-gc'],
  serialization: 'advanced',
  stdio: 'ignore',
  detached: true,
});
child.on('disconnect', end).on('error', end);
child.on('message', (message: Answer | Notice) => {
  if (!('id' in message) || message.id !== awaited) return parentPort?.postMessage(message);
  mailbox.postMessage(message);
  wakeHost();
});
parentPort?.on('message', (request: (Request & { blocks: boolean }) | 'kill') => {
  if (request === 'kill') return void child.kill('SIGKILL');
  if (request.blocks) awaited = request.id;
  child.send(request);
});
