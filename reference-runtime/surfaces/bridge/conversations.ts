// The conversations that one client has open. They are closed when it disconnects.
import { Console } from 'node:console';
import { statSync } from 'node:fs';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { sessionFolder, sessionPath } from '../../agent/sessions/folder.js';
import { findSession, readSessionFile } from '../../agent/sessions/read.js';
import { type AgentSettings, resolveSettings, workspaceOf } from '../../agent/settings.js';
import { isWithin } from '../../tools/sandbox/layout.js';
import { exitForSignal, STOP_SIGNALS } from '../terminal/signals.js';
import { Conversation, type FromClient } from './conversation.js';

/** Some clients open one for each prompt, and never close it. */
const MAX_OPEN = 1000;

export class Conversations {
  /** In order of last use, the oldest first. */
  readonly #open = new Map<string, Conversation>();
  readonly #pending = new Set<Promise<unknown>>();

  /** A mistake in the workspace or the profiles is refused here, where a person may still be watching. */
  constructor(private readonly flags: AgentSettings) {
    resolveSettings(flags, () => {});
  }

  /** A client chooses the folder, but only inside the one that --workspace names. */
  #workspaceFor(cwd: string | undefined): string {
    const root = workspaceOf(this.flags.workspace);
    if (cwd === undefined) return root;
    const refuse = (cause: string): InputError => new InputError({ code: 'no-workspace', file: cwd, cause });
    if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw refuse('this cwd is not a folder');
    const workspace = workspaceOf(cwd);
    if (this.flags.workspace === undefined || isWithin(root, workspace)) return workspace;
    throw refuse(`this cwd is outside --workspace, which is ${root}`);
  }

  /** `asked.resume` is the id of a session, which by default goes on in the folder where it began. */
  async open(asked: AgentSettings, fromClient?: FromClient): Promise<Conversation> {
    const began = asked.resume === undefined ? undefined : this.#workspaceOfSession(asked.resume);
    const settings = { ...this.flags, ...asked, workspace: this.#workspaceFor(asked.workspace ?? began) };
    this.#closeIdleIfFull();
    return this.#track(
      Conversation.open(settings, fromClient).then((conversation) => {
        this.#open.set(conversation.id, conversation);
        return conversation;
      }),
    );
  }

  find(id: string): Conversation | undefined {
    const conversation = this.#open.get(id);
    if (conversation && this.#open.delete(id)) this.#open.set(id, conversation);
    return conversation;
  }

  async close(id: string): Promise<void> {
    const conversation = this.#open.get(id);
    this.#open.delete(id);
    if (conversation) await this.#track(conversation.close());
  }

  /** Serves until the client has gone or the process is told to end, and then leaves nothing running. */
  async closeAfter(clientGone: Promise<unknown>): Promise<void> {
    // Only protocol messages may go to stdout.
    globalThis.console = new Console(process.stderr);
    await new Promise((resolve) => {
      void clientGone.then(resolve);
      process.stdout.on('error', resolve);
      let signals = 0;
      // A second signal does not wait for the conversations to close.
      for (const signal of STOP_SIGNALS)
        process.on(signal, () => (++signals > 1 ? exitForSignal(signal) : resolve(signal)));
    });
    process.stdin.destroy();
    do {
      await Promise.allSettled([...[...this.#open.keys()].map((id) => this.close(id)), ...this.#pending]);
      await new Promise(setImmediate);
    } while (this.#open.size + this.#pending.size > 0);
  }

  #closeIdleIfFull(): void {
    if (this.#open.size < MAX_OPEN) return;
    const idle = [...this.#open.values()].filter(({ isBusy }) => !isBusy);
    if (idle.length === 0) {
      const cause = `${MAX_OPEN} conversations are running at once`;
      throw new InputError({ code: 'busy', cause, remedy: 'Wait for one to end.' });
    }
    for (const { id } of idle.slice(0, this.#open.size - MAX_OPEN + 1)) this.close(id).catch(() => {});
  }

  #track<Result>(work: Promise<Result>): Promise<Result> {
    this.#pending.add(work);
    return work.finally(() => this.#pending.delete(work));
  }

  #workspaceOfSession(id: string): string {
    const folder = sessionFolder(this.flags.sessionDir);
    // A client names a session by its id alone, never as "latest".
    if (findSession(folder, id, '') === id) return readSessionFile(sessionPath(folder, id)).header.workspace;
    throw new InputError({ code: 'no-session', cause: `there is no session "${id}"` });
  }
}
