// `harness run` and `harness chat`: an agent, a view of it, and the signals that cancel it.

import { once } from 'node:events';
import type { Command } from 'commander';
import type { Attachment, Stop } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { type Agent, openAgent } from '../../agent/agent.js';
import { readAttachment } from '../../support/attachment-file.js';
import { AGENT_EXTENSIONS } from '../extensions/index.js';
import { approverFor, isUnattended } from '../terminal/approvers.js';
import { hasTerminal, readLine } from '../terminal/keyboard.js';
import { resumeCommand } from '../terminal/resume-command.js';
import { paint, Screen } from '../terminal/screen.js';
import { exitForSignal, STOP_SIGNALS, type StopSignal } from '../terminal/signals.js';
import { pipedBesidePrompt, pipedLines, pipedPrompt } from '../terminal/stdin.js';
import { jsonView, TextView, type View } from '../terminal/views.js';
import type { RunFlags } from './run-options.js';

const CARRY_ON = 'Carry on from where you stopped.';

const exitCodeOf = ({ kind }: Stop): number =>
  kind === 'completed' ? 0 : kind === 'failed' || kind === 'refused' ? 1 : 2;

interface Dialogue {
  /** Runs one prompt, and sets the exit code by how it ends. */
  send(prompt: string, attachments?: Attachment[]): Promise<void>;
  /** Fires on the next Ctrl-C, or when the process is told to end. */
  nextInterrupt(): AbortSignal;
  /** Fires when the process is told to end. */
  readonly ending: AbortSignal;
}

async function converse(
  flags: RunFlags,
  command: Command,
  talk: (dialogue: Dialogue) => Promise<void>,
): Promise<void> {
  const screen = new Screen();
  const structured = flags.outputSchema !== undefined;
  const view: View = flags.json ? jsonView() : new TextView(screen, { quiet: flags.quiet, structured });
  let hasSessionFile = false;
  const agent: Agent = await openAgent(flags, {
    approver: approverFor(flags, screen),
    isUnattended: isUnattended(flags),
    extensions: AGENT_EXTENSIONS,
    onEntry: (entry) => view.onEntry?.(entry),
    onEvent(event) {
      hasSessionFile ||= event.kind === 'session';
      view.onEvent(event);
    },
  });

  const ending = new AbortController();
  let current = new AbortController();
  function onSignal(signal: StopSignal): void {
    // A second signal exits at once, which is safe because the session is saved at every step.
    if (current.signal.aborted) exitForSignal(signal);
    if (signal !== 'SIGINT') ending.abort();
    current.abort();
  }
  function nextInterrupt(): AbortSignal {
    if (!ending.signal.aborted) current = new AbortController();
    return current.signal;
  }
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);

  async function send(prompt: string, attachments?: Attachment[]): Promise<void> {
    const outcome = await agent.prompt(prompt, nextInterrupt(), { attachments });
    view.onOutcome?.(outcome);
    process.exitCode = exitCodeOf(outcome.stop);
    if (outcome.stop.kind === 'refused') ending.abort();
  }
  try {
    await talk({ send, nextInterrupt, ending: ending.signal });
  } finally {
    screen.endActivity();
    await agent.close();
    process.stdin.destroy();
  }
  if (hasSessionFile && agent.sessionId && !flags.json && !flags.quiet)
    screen.line(paint.dim(`to carry on: ${resumeCommand(command, agent.sessionId)}`));
}

export async function runOnce(words: readonly string[], flags: RunFlags, command: Command): Promise<void> {
  const attachments = flags.attach?.map(readAttachment);
  let prompt = words.join(' ');
  const isPiped = !process.stdin.isTTY && flags.approve !== 'caller';
  const mayBePiped = isPiped && flags.resume === undefined;
  if (prompt === '-' || (words.length === 0 && mayBePiped)) prompt = await pipedPrompt();
  else if (words.length === 0 && flags.resume !== undefined) prompt = CARRY_ON;
  else if (prompt.trim() && isPiped && flags.stdin !== false) {
    const piped = await pipedBesidePrompt();
    if (piped.trim()) prompt += `\n\n<stdin>\n${piped.trimEnd()}\n</stdin>`;
  }
  if (!prompt.trim()) {
    const remedy = 'Say what to do, such as: harness run "explain this repository"';
    throw new InputError({ code: 'no-prompt', cause: 'there is no prompt', remedy });
  }
  await converse(flags, command, ({ send }) => send(prompt, attachments));
}

/** For a terminal that cannot be drawn on, or whose stdout goes elsewhere. */
async function chatByLines({ send, nextInterrupt, ending }: Dialogue): Promise<void> {
  const history: string[] = [];
  process.stderr.write(paint.dim('Ctrl-C cancels a turn. Ctrl-D or /exit leaves.\n'));
  while (!ending.aborted) {
    const prompt = await readLine(paint.bold(paint.cyan('> ')), nextInterrupt(), history);
    if (prompt === undefined || /^\/(exit|quit)$/i.test(prompt)) {
      process.exitCode = 0;
      return;
    }
    if (prompt) await send(prompt);
  }
}

/** A prompt a line. Nobody is watching, so the first that does not complete ends it. */
async function chatFromPipe({ send, nextInterrupt }: Dialogue): Promise<void> {
  const lines = pipedLines();
  while (!process.exitCode) {
    const signal = nextInterrupt();
    const next = signal.aborted ? [] : await Promise.race([lines.next(), once(signal, 'abort')]);
    if (Array.isArray(next) || next.done) return;
    await send(next.value);
  }
}

export async function chat(words: readonly string[], flags: RunFlags, command: Command): Promise<void> {
  if (flags.approve === 'caller') {
    const remedy = 'Use `harness run --resume` for each prompt.';
    throw new InputError({
      code: 'bad-options',
      cause: 'in a chat, stdin holds prompts and not decisions',
      remedy,
    });
  }
  const firstPrompt = words.join(' ').trim();
  if (hasTerminal() && process.stdout.isTTY && process.env.TERM !== 'dumb' && !flags.json)
    return (await import('../chat/chat.js')).runChat(flags, command, firstPrompt);
  await converse(flags, command, async (dialogue) => {
    if (firstPrompt) await dialogue.send(firstPrompt);
    await (hasTerminal() ? chatByLines : chatFromPipe)(dialogue);
  });
}
