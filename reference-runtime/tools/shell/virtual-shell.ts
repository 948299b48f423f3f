// Runs one script at a time in one interpreter.

import type { ShellCall, ShellOutcome, ShellReply } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import type { Workspace } from './child/interpreters.js';
import type { Change } from './child/staged-folder.js';
import type { Shell, ShellBuiltin } from './common/options.js';
import type { Interpreter } from './interpreter.js';
import { requoted } from './quoting.js';
import { writeSnapshot } from './snapshot.js';

type ExecOptions = Parameters<Shell['exec']>[1] & { workspace?: Workspace };

/** A `Shell` has no `close`, so one that is dropped frees its interpreter. */
const dropped = new FinalizationRegistry<Interpreter>((interpreter) => interpreter.close());

export class VirtualShell implements Shell {
  #controller = new AbortController();
  #running: Promise<ShellOutcome> | undefined;
  #onSuspension: ((outcome: ShellOutcome) => void) | undefined;
  #suspension: { readonly script: Promise<ShellOutcome>; answer(reply: ShellReply): void } | undefined;

  constructor(
    private readonly interpreter: Interpreter,
    private readonly builtins: ReadonlyMap<string, ShellBuiltin>,
  ) {
    dropped.register(this, interpreter);
  }

  /** What the last script did to its `workspace`. */
  get changes(): readonly Change[] {
    return this.interpreter.changes;
  }

  get #idle(): Interpreter {
    if (!this.#running) return this.interpreter;
    throw new InputError({
      code: 'busy',
      cause: 'the shell is in the middle of a script',
      remedy: 'Wait for it, resume it or cancel it first.',
    });
  }

  async exec(script: string, { stdin, signal, workspace }: ExecOptions = {}): Promise<ShellOutcome> {
    const interpreter = this.#idle;
    const request = { text: requoted(script), stdin, workspace, builtins: this.builtins };
    const controller = new AbortController();
    const cancel = (): void => controller.abort();
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);
    this.#controller = controller;
    this.#suspension = undefined;
    this.#running = interpreter.run({ ...request, signal: controller.signal }).finally(() => {
      signal?.removeEventListener('abort', cancel);
      // At a deadline, a builtin may still be at work.
      controller.abort();
      this.#running = undefined;
    });
    return this.#endOrSuspension(this.#running);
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

  async close(): Promise<void> {
    await this.cancel().finally(() => this.interpreter.close());
  }

  readFile(path: string): string | undefined {
    return this.#idle.read(path);
  }

  snapshot(): string {
    const { setup, state } = this.#idle;
    return writeSnapshot(setup.limits, state);
  }
}
