// One process of the runtime under test, and the protocol connection to it.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { InitializeResult } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { isDeeperThan } from '../../../schemas/load/depth.js';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import {
  type FrameFault,
  type Handler,
  MAX_FRAME_LENGTH,
  methodNotFound,
  Peer,
  PROTOCOL_VERSION,
} from '../../../schemas/protocol/peer.js';
import { brief } from '../../chapters/kit/expectation.js';
import { RuntimeFault, RuntimeTimeout, received } from '../../chapters/kit/runtime-fault.js';
import { within } from '../../chapters/kit/within.js';
import type { Launch } from './launch.js';
import { loadRemark } from './machine-load.js';
import { killTree } from './process-tree.js';

const STDERR_TAIL_LENGTH = 2000;
const EXIT_GRACE_MS = 1000;
/** How long the last output of a process that has died may take to arrive. */
const LAST_OUTPUT_MS = 200;
const MAX_MESSAGE_DEPTH = 256;
const MAX_UNKNOWN_MESSAGES = 10_000;

const FRAME_FAULTS: Readonly<Record<FrameFault['kind'], (line: string) => string>> = {
  'not-json': (line) =>
    `the runtime printed ${brief(line, 120)} on stdout, which is for the protocol alone; send logs to stderr`,
  'not-json-rpc': (line) =>
    `the runtime printed JSON on stdout that is not a JSON-RPC 2.0 message: ${brief(line, 120)}`,
  oversized: () => `the runtime flooded stdout with a line of over ${MAX_FRAME_LENGTH} characters`,
};

const killOnExit = new Set<() => void>();
process.on('exit', () => {
  for (const kill of killOnExit) kill();
});

export class RuntimeProcess {
  /** Set once the process is of no more use. */
  fault: RuntimeFault | undefined;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #peer: Peer;
  readonly #closed: Promise<unknown>;
  readonly #listeners = new Map<unknown, { handler: Handler; onFault?: (fault: RuntimeFault) => void }>();
  /** By the id of each request whose answer is judged. */
  readonly #asked = new Map<unknown, { method: string; runId: unknown }>();
  readonly #watchers = new Set<(fault: RuntimeFault) => void>();
  #stderr = '';
  /** What it wrote before the cases that it serves now. */
  #earlierStderr = '';
  #hasServed = false;
  #isShared = false;
  #unknownMessages = 0;

  constructor(launch: Launch, home: string) {
    // In a group of its own, so that whatever it starts can be ended with it.
    const options = {
      env: launch.environment(home),
      shell: !launch.args,
      detached: process.platform !== 'win32',
    };
    const child = spawn(launch.command, launch.args ?? [], options);
    this.#child = child;
    this.#closed = new Promise((resolve) => child.on('close', resolve));
    killOnExit.add(this.#kill);
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_TAIL_LENGTH);
    });
    this.#peer = new Peer(
      child.stdout,
      child.stdin,
      (method, params) => this.#route(method, params),
      ({ kind, line }) => this.fail(FRAME_FAULTS[kind](line)),
    );
    this.#peer.onStrayAnswer = (id) => this.#answeredAgain(id);
    child.on('error', (error) => this.fail(`the runtime could not be started: ${error.message}`));
    const exited = new Promise((resolve) => child.on('exit', resolve));
    void Promise.race([exited, this.#peer.ended]).then(async () => {
      await within(LAST_OUTPUT_MS, this.#closed);
      const { exitCode, signalCode } = child;
      if (signalCode) this.fail(`the runtime was killed by ${signalCode}`);
      else
        this.fail(
          exitCode === null ? 'the runtime closed its stdout' : `the runtime exited with code ${exitCode}`,
        );
    });
  }

  /** The end of what it has written since it took up the present case. */
  get stderr(): string | undefined {
    const text = this.#stderr.trimEnd();
    if (!text) return undefined;
    return this.#isShared ? `(Other cases ran in this process at the same time.)\n${text}` : text;
  }

  /** The cause of a crash may be older than the case that met it. */
  get #stderrForFault(): string | undefined {
    const earlier = this.#earlierStderr.trimEnd();
    return this.stderr ?? (earlier ? `(It wrote this before the case began.)\n${earlier}` : undefined);
  }

  async initialize(timeoutMs: number): Promise<InitializeResult> {
    try {
      const answer = await within(
        timeoutMs,
        this.request('initialize', { protocol_version: PROTOCOL_VERSION }),
      );
      if (answer === undefined)
        throw this.fail(
          new RuntimeTimeout(
            `the runtime hung: it did not answer "initialize" in ${timeoutMs} ms ${loadRemark()}`,
            this.#stderrForFault,
          ),
        );
      return received('InitializeResult', answer, 'its answer to "initialize"');
    } catch (error) {
      throw this.fail(messageOf(error));
    }
  }

  /** Rejects with a RuntimeFault, whose `cause` is the error response if there was one. */
  async request(method: string, params: object, onAnswer?: () => void): Promise<unknown> {
    try {
      const asked = this.#peer.ask(method, params, onAnswer);
      if (method !== 'ping' && method !== 'cancel')
        this.#asked.set(asked.id, { method, runId: 'run_id' in params ? params.run_id : undefined });
      const answer = await asked.answer;
      this.#refuseDeep(answer);
      return answer;
    } catch (cause) {
      const message = `the runtime answered "${method}" with an error: ${messageOf(cause).slice(0, 1000)}`;
      throw this.fault ?? Object.assign(new RuntimeFault(message, this.#stderrForFault), { cause });
    }
  }

  notify(method: string, params: object): void {
    this.#peer.notify(method, params);
  }

  /** A barrier: settles once the runtime has read all that was sent. Any answer will do, an error too. */
  async ping(): Promise<true> {
    await this.request('ping', {}).catch(() => {});
    return true;
  }

  /** Every message whose `run_id` is this one goes to the handler. */
  listen(runId: string, handler: Handler, onFault?: (fault: RuntimeFault) => void): void {
    this.#listeners.set(runId, { handler, onFault });
  }

  /** Each case watches the process while it uses it. Returns the way to stop watching. */
  watch(onFault: (fault: RuntimeFault) => void): () => void {
    this.#isShared = this.#watchers.size > 0;
    if (this.#hasServed && !this.#isShared) {
      this.#earlierStderr = (this.#earlierStderr + this.#stderr).slice(-STDERR_TAIL_LENGTH);
      this.#stderr = '';
    }
    this.#hasServed = true;
    this.#watchers.add(onFault);
    if (this.fault) onFault(this.fault);
    return () => this.#watchers.delete(onFault);
  }

  /** Ends the process and all that it started. The first cause is the one that is kept. */
  fail(cause: string | RuntimeFault): RuntimeFault {
    if (this.fault) return this.fault;
    const fault = typeof cause === 'string' ? new RuntimeFault(cause, this.#stderrForFault) : cause;
    this.fault = fault;
    this.#peer.close(fault.message);
    this.#kill();
    killOnExit.delete(this.#kill);
    for (const stream of [this.#child.stdin, this.#child.stdout, this.#child.stderr]) stream.destroy();
    for (const watcher of this.#watchers) watcher(fault);
    return fault;
  }

  /** Imitates a crash: neither it nor anything that it started has time to tidy up. */
  async kill(): Promise<void> {
    if (!this.fault && this.#child.pid !== undefined) await killTree(this.#child.pid);
    this.fail('the runtime was killed');
    await within(EXIT_GRACE_MS, this.#closed);
  }

  /** The end of stdin asks the runtime to exit. */
  async stop(): Promise<void> {
    this.#child.stdin.end();
    await within(EXIT_GRACE_MS, this.#closed);
    this.fail('the runtime was stopped');
    await within(EXIT_GRACE_MS, this.#closed);
  }

  readonly #kill = (): void => {
    try {
      if (this.#child.pid !== undefined) process.kill(-this.#child.pid, 'SIGKILL');
    } catch {
      this.#child.kill('SIGKILL');
    }
  };

  #refuseDeep(value: unknown): void {
    if (isDeeperThan(value, MAX_MESSAGE_DEPTH))
      throw this.fail(`the runtime sent a message that nests over ${MAX_MESSAGE_DEPTH} deep`);
  }

  #answeredAgain(id: unknown): void {
    const asked = this.#asked.get(id);
    if (!asked) return;
    const fault = new RuntimeFault(`the runtime answered "${asked.method}" twice`, this.#stderrForFault);
    const onFault = this.#listeners.get(asked.runId)?.onFault;
    if (onFault) onFault(fault);
    else this.fail(fault);
  }

  #route(method: string, params: unknown): unknown {
    const runId = isRecord(params) ? params.run_id : undefined;
    this.#refuseDeep(params);
    const listener = this.#listeners.get(runId);
    if (listener) return listener.handler(method, params);
    if (runId !== undefined || method === 'event' || method.includes('/')) {
      throw this.fail(`the runtime sent "${method}" with the run_id ${brief(runId, 60)}, which names no run`);
    }
    if (++this.#unknownMessages > MAX_UNKNOWN_MESSAGES)
      throw this.fail(`the runtime flooded the runner with "${method}" messages`);
    throw methodNotFound(method);
  }
}
