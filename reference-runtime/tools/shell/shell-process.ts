// The child process that holds every shell of this host. A script can crash bashkit, and must not crash the host.
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { InputError } from '../../../schemas/load/diagnostic.js';
import type { Answer, Methods, Notice } from './child/messages.js';
import { Withheld } from './common/packages.js';
import type { RelayData } from './relay.js';

const MAX_BLOCK_MS = 60_000;

type Result<Name extends keyof Methods> = Awaited<ReturnType<Methods[Name]>>;

export class ProcessEnded extends InputError {
  constructor() {
    super({
      code: 'shell-ended',
      cause: "the shell's process ended, or did not start",
      remedy: 'Try again.',
    });
  }
}

function resultOf<Name extends keyof Methods>(answer: Answer | undefined): Result<Name> {
  if (!answer) throw new ProcessEnded();
  const { value, fault } = answer;
  if (fault === undefined) return value as Result<Name>;
  if (typeof fault === 'string') throw new Error(fault);
  throw fault[0]?.code === 'withheld' ? new Withheld(fault) : new InputError(fault);
}

const sharedFlag = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

export class ShellProcess {
  static #newest: ShellProcess | undefined;

  /** Starts one if none is alive. */
  static current(): ShellProcess {
    if (!ShellProcess.#newest?.isAlive) ShellProcess.#newest = new ShellProcess();
    return ShellProcess.#newest;
  }

  /** For each shell that is in a script. */
  readonly listeners = new Map<number, (notice: Notice) => void>();
  readonly #pending = new Map<number, (answer?: Answer) => void>();
  readonly #channel = new MessageChannel();
  readonly #data: RelayData = { mailbox: this.#channel.port2, answered: sharedFlag(), ended: sharedFlag() };
  readonly #relay = new Worker(new URL('./relay.js', import.meta.url), {
    workerData: this.#data,
    transferList: [this.#data.mailbox],
    env: { ...process.env, NODE_OPTIONS: '' },
    execArgv: [],
  });
  #requests = 0;

  private constructor() {
    this.#relay.on('message', (message: Answer | Notice) => {
      if ('id' in message) this.#pending.get(message.id)?.(message);
      else this.listeners.get(message.shell)?.(message);
    });
    // Its exit follows, and fails every request.
    this.#relay.on('error', () => {});
    this.#relay.on('exit', () => {
      Atomics.store(this.#data.ended, 0, 1);
      for (const settle of this.#pending.values()) settle();
    });
    this.#relay.unref();
  }

  get isAlive(): boolean {
    return Atomics.load(this.#data.ended, 0) === 0;
  }

  #post(method: keyof Methods, params: unknown[], blocks = false): number {
    const id = ++this.#requests;
    this.#relay.postMessage({ id, method, params, blocks });
    return id;
  }

  /** Waits for no answer. */
  tell<Name extends keyof Methods>(method: Name, ...params: Parameters<Methods[Name]>): void {
    this.#post(method, params);
  }

  /** Only such a request keeps the host alive. */
  async ask<Name extends keyof Methods>(
    method: Name,
    ...params: Parameters<Methods[Name]>
  ): Promise<Result<Name>> {
    if (!this.isAlive) throw new ProcessEnded();
    const id = this.#post(method, params);
    this.#relay.ref();
    const answer = await new Promise<Answer | undefined>((settle) => this.#pending.set(id, settle));
    this.#pending.delete(id);
    if (this.#pending.size === 0) this.#relay.unref();
    return resultOf<Name>(answer);
  }

  /** Blocks this thread, for the parts of the shell's interface that are synchronous. */
  askSync<Name extends keyof Methods>(method: Name, ...params: Parameters<Methods[Name]>): Result<Name> {
    const { answered, ended } = this.#data;
    Atomics.store(answered, 0, 0);
    if (!this.isAlive) throw new ProcessEnded();
    this.#post(method, params, true);
    // The notice of the last answer can come late, and wake this wait.
    while (Atomics.load(answered, 0) === 0) {
      if (Atomics.wait(answered, 0, 0, MAX_BLOCK_MS) !== 'timed-out') continue;
      Atomics.store(ended, 0, 1);
      this.#relay.postMessage('kill');
      break;
    }
    return resultOf<Name>(receiveMessageOnPort(this.#channel.port1)?.message);
  }
}
