// `harness chat` at a terminal: takes each line to the agent or to a command, one at a time.

import type { Command } from 'commander';
import type { JournalEntry, RunEvent } from '../../../schemas/generated/index.js';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import { type Agent, type AgentHost, openAgent } from '../../agent/agent.js';
import { withSessionModel } from '../../agent/session-model.js';
import { resolveSettings } from '../../agent/settings.js';
import { readAttachment } from '../../support/attachment-file.js';
import { AGENT_EXTENSIONS } from '../extensions/index.js';
import { type ApprovalFlags, approverFor } from '../terminal/approvers.js';
import { printable } from '../terminal/printable.js';
import { resumeCommand } from '../terminal/resume-command.js';
import { paint } from '../terminal/screen.js';
import { exitForSignal } from '../terminal/signals.js';
import { TextView } from '../terminal/views.js';
import { Approvals } from './approvals.js';
import { promptBlock } from './blocks.js';
import { ChatScreen } from './chat-screen.js';
import { CallDetails, isTyped, showLastTurns } from './chat-view.js';
import { COMMANDS, type CommandContext, commandFor } from './commands.js';
import { completion } from './completion.js';
import { mentionedAttachments } from './mentions.js';

type ChatFlags = ApprovalFlags & { readonly quiet?: boolean };

class Chat implements CommandContext {
  readonly screen = new ChatScreen();
  readonly spends: JournalEntry[] = [];
  agent!: Agent;

  readonly #view: TextView;
  readonly #details: CallDetails;
  readonly #host: AgentHost;
  /** Lines that wait for the running prompt or command to end. */
  readonly #queued: string[] = [];
  /** Messages that the running prompt has accepted, and not yet put to the model. */
  readonly #steered: string[] = [];
  #running: AbortController | undefined;
  #wake = (): void => {};
  #isLeaving = false;
  #mayWrite = false;

  constructor(
    private readonly flags: ChatFlags,
    private readonly command: Command,
  ) {
    const { screen } = this;
    const approvals = new Approvals(screen);
    this.#view = new TextView(screen, { quiet: flags.quiet });
    this.#details = new CallDetails(screen, approvals, flags.quiet === true);
    this.#host = {
      approver: approverFor(flags, screen, approvals.approver),
      askPerson: flags.approve === 'deny' ? undefined : approvals.approver,
      extensions: AGENT_EXTENSIONS,
      onEvent: (event) => this.#onEvent(event),
      onOutput: (callId, soFar) => this.#details.onOutput(callId, soFar),
      onEntry: (entry) => {
        if (entry.kind === 'spend') this.spends.push(entry);
        this.#view.onEntry(entry);
      },
    };
    screen.waitingMessages = () => [...this.#steered, ...this.#queued];
  }

  async run(firstPrompt: string): Promise<void> {
    const { screen } = this;
    this.agent = await openAgent(this.flags, this.#host);
    this.#mayWrite = resolveSettings(this.flags, () => {}).settings.write === true;
    const { conversation, workspace } = this.agent;
    showLastTurns(screen, conversation);
    for (const { text } of conversation.filter(isTyped)) screen.editor.addToHistory(printable(text));
    screen.editor.setAutocompleteProvider(completion(COMMANDS, workspace));
    process.on('SIGINT', () => this.#interruptOrLeave());
    for (const signal of ['SIGTERM', 'SIGHUP'] as const)
      process.on(signal, () => (this.#isLeaving ? exitForSignal(signal) : this.leave()));
    screen.start({
      submit: (line) => this.#submit(line),
      interrupt: () => this.#interrupt(),
      interruptOrLeave: () => this.#interruptOrLeave(),
      leave: () => this.leave(),
    });
    try {
      this.#submit(firstPrompt);
      while (!this.#isLeaving) await this.#takeNextLine();
    } finally {
      await screen.stop();
      await this.agent.close();
      process.stdin.destroy();
    }
    // Not drawn by the screen, whose line breaks would be copied with it.
    const command = this.#resumeCommand(this.agent);
    if (command) process.stderr.write(`${paint.dim(`to carry on: ${command}`)}\n`);
  }

  leave(): void {
    this.#isLeaving = true;
    this.#running?.abort();
    this.#wake();
  }

  async startNewConversation(): Promise<void> {
    const earlier = this.agent;
    this.agent = await openAgent({ ...this.flags, resume: undefined, model: earlier.model }, this.#host);
    this.screen.note('this is a new conversation');
    const command = this.#resumeCommand(earlier);
    if (command) this.screen.note(`to go back: ${command}`);
    await earlier.close();
  }

  #resumeCommand({ sessionId, conversation, model }: Agent): string | undefined {
    if (!sessionId || conversation.length === 0 || this.flags.quiet) return undefined;
    return resumeCommand(this.command, sessionId, { model });
  }

  #submit(line: string): void {
    if (!line) return;
    this.screen.editor.addToHistory(printable(line));
    // A message to a running prompt holds only text.
    const isText = !commandFor(line) && mentionedAttachments(line, this.agent.workspace).length === 0;
    const maySteer = this.#running?.signal.aborted === false && this.#queued.length === 0 && isText;
    // Listed first, since the run may take it at once.
    this.#steered.push(line);
    if (maySteer && this.agent.steer(line)) return;
    this.#steered.pop();
    this.#queued.push(line);
    this.#wake();
  }

  #interrupt(): void {
    this.#running?.abort();
    this.#returnToEditor(this.#queued);
  }

  #interruptOrLeave(): void {
    // A second interrupt exits at once, which is safe because the session is saved at every step.
    if (this.#running?.signal.aborted) exitForSignal('SIGINT');
    if (this.#running) this.#interrupt();
    else this.leave();
  }

  /** Moves lines that will not be sent back into the editor. */
  #returnToEditor(lines: string[]): void {
    const { editor } = this.screen;
    if (lines.length > 0) editor.setText([...lines.splice(0), editor.getExpandedText()].join('\n').trim());
  }

  async #takeNextLine(): Promise<void> {
    const { screen } = this;
    screen.footer = `${this.agent.model}${this.#mayWrite ? '' : ' · read-only (no --write)'} · /help · ${this.agent.workspace}`;
    screen.endActivity();
    const line = this.#queued.shift();
    if (line === undefined) {
      return new Promise((resolve) => {
        this.#wake = resolve;
      });
    }
    this.#running = new AbortController();
    screen.add(promptBlock(line));
    screen.wait('working');
    try {
      const command = commandFor(line);
      await (command ? command(this, this.#running.signal) : this.#prompt(line, this.#running.signal));
    } catch (error) {
      screen.line(`${paint.red('error:')} ${printable(messageOf(error))}`);
    }
    this.#running = undefined;
    this.#returnToEditor(this.#steered);
  }

  async #prompt(line: string, signal: AbortSignal): Promise<void> {
    const attachments = mentionedAttachments(line, this.agent.workspace).map(readAttachment);
    for (const { name = '' } of attachments) this.screen.note(`attached ${printable(name)}`);
    const outcome = await this.agent.prompt(line, signal, { attachments });
    for (const note of this.#details.takeInterrupted()) this.agent.addNote(note);
    this.screen.output = undefined;
    this.#view.onOutcome(outcome);
    // A refusal at the start is about the flags. A later one may be about a model that /model can change back.
    if (outcome.stop.kind !== 'refused' || this.spends.length > 0) return;
    process.exitCode = 1;
    this.leave();
  }

  #onEvent(event: RunEvent): void {
    this.#view.onEvent(event);
    this.#details.onEvent(event);
    if (event.kind !== 'steered') return;
    this.#steered.shift();
    this.screen.add(promptBlock(event.text));
    if (event.late) this.screen.note('the run ended first, so the model reads this with your next prompt');
  }
}

export const runChat = (flags: ChatFlags, command: Command, firstPrompt: string): Promise<void> =>
  new Chat(withSessionModel(flags), command).run(firstPrompt);
