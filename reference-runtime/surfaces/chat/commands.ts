// What a line that begins with `/` or `!` does.
import { existsSync } from 'node:fs';
import type { JournalEntry } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { totalBytes } from '../../../spec/history/text.js';
import type { Agent } from '../../agent/agent.js';
import { replayJournal } from '../../loop/journal.js';
import { Capture } from '../../tools/sandbox/capture.js';
import { supervise } from '../../tools/sandbox/supervise.js';
import { counted, spendLine, stopDetail } from '../terminal/wording.js';
import { diffBlock, outputBlock } from './blocks.js';
import { type ChatScreen, plainOutput } from './chat-screen.js';
import { outputNote } from './chat-view.js';

const MAX_SHELL_BYTES = 32 * 1024;
const MAX_DIFF_BYTES = 256 * 1024;

export interface CommandContext {
  readonly agent: Agent;
  readonly screen: ChatScreen;
  /** Of every response since the chat began. */
  readonly spends: readonly JournalEntry[];
  startNewConversation(): Promise<void>;
  leave(): void;
}

interface Command {
  readonly name: string;
  readonly description: string;
  run(chat: CommandContext, argument: string, signal: AbortSignal): void | Promise<void>;
}

const KEYS = [
  ['!command', 'run it in your shell, unconfined, and show the model its output'],
  ['@, Tab', "complete a file's name"],
  ['Ctrl-J', 'start a new line, as do Shift-Enter and \\ before Enter'],
  ['Up, Down', 'go through earlier prompts'],
  ['Esc', 'interrupt'],
  ['Ctrl-C', 'clear what is typed, or else interrupt, or else leave'],
];

async function showDiff({ agent, screen }: CommandContext, _: string, signal: AbortSignal): Promise<void> {
  const git = (...words: string[]) =>
    supervise({
      argv: ['git', '-c', 'core.quotePath=false', ...words],
      cwd: agent.workspace,
      env: process.env,
      signal,
      maxOutputBytes: MAX_DIFF_BYTES,
    });
  const untracked = await git('ls-files', '--others', '--exclude-standard');
  if (untracked.exitCode !== 0)
    throw new InputError({
      code: 'no-diff',
      cause: untracked.stderr.text.trim() || `git ${untracked.summary}`,
    });
  const diff = ['diff', '--no-color', '--no-ext-diff', '--relative'];
  let changes = await git(...diff, 'HEAD', '--');
  // A repository with no commit yet has no HEAD.
  if (changes.exitCode !== 0) changes = await git(...diff, '--cached');
  const added = untracked.stdout.text.replace(/^(?=.)/gm, 'untracked: ');
  const text = (changes.stdout.text + added).trimEnd();
  if (text) screen.add(diffBlock(text));
  else screen.note('nothing has changed since the last commit');
}

async function compact({ agent, screen }: CommandContext, focus: string, signal: AbortSignal): Promise<void> {
  const before = totalBytes(agent.conversation);
  if (before === 0) return screen.note('there is nothing to compact yet');
  const stop = await agent.compact(focus, signal);
  const after = totalBytes(agent.conversation);
  const why = stop.kind === 'completed' ? 'no shorter summary came' : (stopDetail(stop) ?? stop.kind);
  screen.note(
    after < before
      ? `compacted the conversation from ${before} to ${counted(after, 'byte')}`
      : `the conversation is unchanged: ${why}`,
  );
}

export const COMMANDS: Command[] = [
  {
    name: 'help',
    description: 'list the commands and keys',
    run({ screen }) {
      const rows = [...COMMANDS.map(({ name, description }) => [`/${name}`, description]), ...KEYS];
      screen.line(rows.map(([key = '', does]) => `  ${key.padEnd(10)}${does}`).join('\n'));
    },
  },
  {
    name: 'model',
    description: 'show the model, or name another of the same provider',
    run({ agent, screen }, name) {
      if (name) agent.useModel(name);
      screen.note(`the model is ${name ? 'now ' : ''}${agent.model}`);
    },
  },
  { name: 'compact', description: 'summarise the conversation; add what must be kept', run: compact },
  { name: 'clear', description: 'begin a new conversation', run: (chat) => chat.startNewConversation() },
  { name: 'diff', description: 'show what has changed since the last commit', run: showDiff },
  {
    name: 'cost',
    description: 'show what this chat has used',
    run: ({ screen, spends }) =>
      screen.note(spends.length > 0 ? spendLine(replayJournal(spends)) : 'nothing has been used yet'),
  },
  { name: 'exit', description: 'leave, as Ctrl-D does', run: (chat) => chat.leave() },
];

async function runInShell(chat: CommandContext, line: string, signal: AbortSignal): Promise<void> {
  const { agent, screen } = chat;
  if (!line) return screen.note('put a command after the !, such as: !git status');
  const capture = new Capture(MAX_SHELL_BYTES);
  screen.output = () => capture.output.text;
  const { summary } = await supervise({
    argv: [process.env.SHELL || '/bin/sh', '-c', line],
    cwd: agent.workspace,
    env: process.env,
    signal,
    onOutput: (chunk) => capture.add(chunk),
  });
  screen.output = undefined;
  const { text } = capture.output;
  if (text.trim()) screen.add(outputBlock(plainOutput(text)));
  screen.note(`the command ${summary}`);
  agent.addNote(outputNote(`The user ran this, and it ${summary}: ${line}`, text));
}

/** Nothing if the line is a prompt, as one that begins with a path is. */
export function commandFor(
  line: string,
): ((chat: CommandContext, signal: AbortSignal) => void | Promise<void>) | undefined {
  if (line.startsWith('!')) return (chat, signal) => runInShell(chat, line.slice(1).trim(), signal);
  const [, typed, argument = ''] = /^\/([a-z]+)(?:\s+(.*))?$/is.exec(line) ?? [];
  if (!typed) return undefined;
  const wanted = typed.toLowerCase().replace(/^quit$/, 'exit');
  const command = COMMANDS.find(({ name }) => name === wanted);
  if (command) return (chat, signal) => command.run(chat, argument, signal);
  if (existsSync(`/${typed}`)) return undefined;
  return ({ screen }) => screen.note(`there is no command /${typed}. /help lists them`);
}
