// Runs one script at a time in one bashkit interpreter.
import type { Bash, FileSystem } from '@everruns/bashkit';
import { InputError, messageOf } from '../../schemas/diagnostic.js';
import type { ShellCall, ShellLimits, ShellOutcome, ShellReply } from '../../schemas/generated/index.js';
import type { Shell } from './options.js';
import { outcomeOf } from './outcome.js';
import { respelled } from './quoting.js';
import { writeSnapshot } from './snapshot.js';

const STDIN_FILE = '/dev/script-input';

export class VirtualShell implements Shell {
  #controller = new AbortController();
  #running: Promise<ShellOutcome> | undefined;
  #onSuspension: ((outcome: ShellOutcome) => void) | undefined;
  #suspension: { readonly script: Promise<ShellOutcome>; answer(reply: ShellReply): void } | undefined;

  constructor(
    private readonly bash: Bash,
    private readonly limits: Required<ShellLimits>,
  ) {}

  /** Fires when the present script is over. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** bashkit would block the event loop until the script had ended. */
  get #idle(): Bash {
    if (!this.#running) return this.bash;
    throw new InputError({
      code: 'busy',
      cause: 'the shell is in the middle of a script',
      remedy: 'Wait for it, resume it or cancel it first.',
    });
  }

  async exec(script: string, options: Parameters<Shell['exec']>[1] = {}): Promise<ShellOutcome> {
    const { stdin, signal } = options;
    const bash = this.#idle;
    const text = respelled(script);
    if (stdin) {
      try {
        bash.writeFile(STDIN_FILE, stdin);
      } catch (error) {
        throw new InputError({
          code: 'stdin',
          cause: `the shell cannot hold this stdin: ${messageOf(error)}`,
        });
      }
    }
    const controller = new AbortController();
    const cancel = (): void => controller.abort();
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);
    this.#controller = controller;
    this.#suspension = undefined;
    this.#running = this.#run(stdin ? `{ :; ${text}\n\n} < ${STDIN_FILE}` : text).finally(() => {
      signal?.removeEventListener('abort', cancel);
      // At a deadline, a builtin may still be at work.
      controller.abort();
      this.#running = undefined;
      bash.clearCancel();
      if (stdin && bash.exists(STDIN_FILE)) bash.remove(STDIN_FILE);
    });
    return this.#endOrSuspension(this.#running);
  }

  async #run(script: string): Promise<ShellOutcome> {
    const { signal } = this;
    const streamed = { stdout: '', stderr: '' };
    const deadline = performance.now() + this.limits.max_duration_ms;
    const result = await this.bash.execute(script, {
      signal,
      onOutput({ stdout, stderr }) {
        streamed.stdout += stdout;
        streamed.stderr += stderr;
      },
    });
    const ending = { wasCancelled: signal.aborted, isOverdue: performance.now() >= deadline };
    return outcomeOf(result, streamed, ending, this.limits.max_output_bytes);
  }

  #endOrSuspension(script: Promise<ShellOutcome>): Promise<ShellOutcome> {
    return new Promise((resolve, reject) => {
      this.#onSuspension = resolve;
      script.then(resolve, reject);
    });
  }

  /** The body of every suspending command. */
  suspend(call: ShellCall): Promise<ShellReply> {
    return new Promise((answer) => {
      this.#suspension = this.#running && { script: this.#running, answer };
      this.#onSuspension?.({ stop: 'suspended', stdout: '', stderr: '', call });
    });
  }

  /** If the script was stopped while it waited, this gives that ending. */
  async resume(reply: ShellReply): Promise<ShellOutcome> {
    const suspension = this.#suspension;
    if (!suspension) throw new InputError({ code: 'not-suspended', cause: 'no script waits to be resumed' });
    this.#suspension = undefined;
    suspension.answer(reply);
    return this.#endOrSuspension(suspension.script);
  }

  async cancel(): Promise<void> {
    this.#controller.abort();
    await this.#running;
  }

  readFile(path: string): string | undefined {
    const bash = this.#idle;
    try {
      return bash.exists(path) ? bash.readFile(path) : undefined;
    } catch (error) {
      const cause = `this cannot be read as text: ${messageOf(error)}`;
      throw new InputError({
        code: 'not-text',
        file: path,
        cause,
        remedy: 'Print a binary file with base64.',
      });
    }
  }

  snapshot(): string {
    return writeSnapshot(this.limits, this.#idle.snapshot());
  }

  mount(path: string, files: FileSystem): void {
    this.#idle.mount(path, files);
  }

  unmount(path: string): void {
    this.#idle.unmount(path);
  }
}
