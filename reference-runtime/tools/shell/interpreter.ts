// One shell's interpreter, seen from the host. It keeps the state after each script, so a crash of the
// process does not lose it.
import { posix } from 'node:path';
import type { ShellOutcome } from '../../../schemas/generated/index.js';
import type { Setup, Start } from './child/build.js';
import type { Workspace } from './child/interpreters.js';
import type { Notice } from './child/messages.js';
import type { Change } from './child/staged-folder.js';
import type { ShellBuiltin, ShellBuiltinContext } from './common/options.js';
import { replyTo } from './host-commands.js';
import { outcomeOf } from './outcome.js';
import { ProcessEnded, ShellProcess } from './shell-process.js';

export interface Script {
  readonly text: string;
  readonly stdin?: string;
  readonly workspace?: Workspace;
  readonly builtins: ReadonlyMap<string, ShellBuiltin>;
  /** Cancels it, and fires in any case once it is over. */
  readonly signal: AbortSignal;
}

let opened = 0;

export class Interpreter {
  /** What the last script did to a staged workspace. */
  changes: readonly Change[] = [];
  /** The process that ran the last script. Undefined if that script's outcome already reported a crash. */
  #lastSeen: ShellProcess | undefined;
  #process: ShellProcess;

  private constructor(
    private readonly number: number,
    readonly setup: Setup,
    process: ShellProcess,
    public state: Uint8Array,
  ) {
    this.#process = process;
    this.#lastSeen = process;
  }

  static async open(setup: Setup, start: Start): Promise<Interpreter> {
    const number = ++opened;
    const process = ShellProcess.current();
    return new Interpreter(number, setup, process, await process.ask('open', number, setup, start));
  }

  #liveProcess(): ShellProcess {
    if (this.#process.isAlive) return this.#process;
    const process = ShellProcess.current();
    process.askSync('load', this.number, this.setup, { state: this.state });
    this.#process = process;
    return process;
  }

  #contextAt(cwd: string, signal: AbortSignal): ShellBuiltinContext {
    function place(path: string): string {
      signal.throwIfAborted();
      return posix.resolve(cwd, path);
    }
    return {
      signal,
      readFile: (path) => this.#process.askSync('readInCall', this.number, place(path)),
      writeFile: (path, text) => this.#process.askSync('writeInCall', this.number, place(path), text),
    };
  }

  async run({ text, stdin, workspace, builtins, signal }: Script): Promise<ShellOutcome> {
    const { number } = this;
    const { max_duration_ms, max_output_bytes } = this.setup.limits;
    const process = this.#liveProcess();
    const streamed = { stdout: '', stderr: '' };
    const cancel = (): void => process.tell('cancel', number);
    const listener = async (notice: Notice): Promise<void> => {
      if ('output' in notice) {
        streamed.stdout += notice.output.stdout;
        streamed.stderr += notice.output.stderr;
        return;
      }
      const { call, cwd } = notice;
      const reply = await replyTo(call, builtins.get(call.name), this.#contextAt(cwd, signal));
      if (process.listeners.get(number) === listener) process.tell('reply', number, reply);
    };
    process.listeners.set(number, listener);
    signal.addEventListener('abort', cancel);
    const deadline = performance.now() + max_duration_ms;
    const ran = await process
      .ask('run', number, signal.aborted ? '' : text, stdin, workspace)
      .catch((error) => (error instanceof ProcessEnded ? undefined : Promise.reject(error)))
      .finally(() => {
        process.listeners.delete(number);
        signal.removeEventListener('abort', cancel);
      });
    this.state = ran?.state ?? this.state;
    this.changes = ran?.changes ?? [];
    const wasRestored = this.#lastSeen !== undefined && this.#lastSeen !== process;
    this.#lastSeen = ran && process;
    const ending = { wasCancelled: signal.aborted, isOverdue: performance.now() >= deadline, wasRestored };
    return outcomeOf(ran?.result, streamed, ending, max_output_bytes);
  }

  read(path: string): string | undefined {
    return this.#liveProcess().askSync('read', this.number, path);
  }

  close(): void {
    this.#process.tell('close', this.number);
  }
}
