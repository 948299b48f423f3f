// What versions 6 and 7 of the library both have, and both lack.
import { declined, ifInstalled } from '../library.js';

export const supported = [
  'wire.openai-responses',
  'wire.anthropic-messages',
  'wire.openai-chat',
  'wire.gemini',
  'loop.cancellation',
  'loop.follow-up',
  'loop.stable-prefix',
  'dialect.trailing-slash',
  'loop.wire-switch',
  'loop.reasoning-replay',
  'loop.feedback',
  'loop.argument-feedback',
  'loop.turn-ceiling',
  'loop.whole-schemas',
  'loop.unreported-usage',
  'loop.retry',
  'approval.ask',
  'approval.reasons',
  'portable.structured-output',
  'portable.mcp',
  'portable.images',
];

export const unsupported = {
  'spec.loop': 'It has a loop of its own.',
  'loop.events': 'Its stream parts are not the events of this spec.',
  'loop.prompt-cancel': 'It hands the abort signal to a running tool, and waits for the tool.',
  'loop.typed-stops':
    'It gives finish reasons, but ends the run at a truncated call and does not tell the model.',
  'loop.pause': 'It reads a paused turn as a finished one.',
  'loop.stream-retry': 'It retries only until a response begins, and its back-off cannot be set.',
  'loop.deadline': 'Its timeout is an abort signal, which waits for a running tool and tells it no time.',
  'loop.token-ceiling': 'It has no stop condition on tokens; the caller would write one.',
  ...declined('It has no prices.', 'loop.spend-ceiling', 'loop.unpriced'),
  'loop.gates': 'It sets no limit on the size of arguments or results.',
  'loop.batching': 'It runs all the calls of a response together.',
  'loop.structured-output': "It uses the provider's output format, and no `answer` tool.",
  'approval.ceiling': 'Tools need approval one by one; it knows no risk.',
  'approval.deferred':
    'It has no checkpoint: the caller keeps the messages, and nothing ties them to the tools.',
  ...declined(
    'It hands an approval request back to the caller, who decides what no answer means.',
    'approval.deny-by-default',
    'approval.never-silent',
  ),
  ...declined(
    'It leaves shortening the conversation to the caller.',
    'loop.compaction',
    'portable.compaction',
  ),
  'portable.sessions': 'It stores nothing. The caller keeps the messages.',
  ...declined(
    "It defines some providers' tools for files and commands, and the caller writes what they do.",
    'portable.files',
    'portable.commands',
  ),
  'portable.delegation': 'A sub-agent is a tool that the caller writes.',
  'MCP-2':
    "Each client gives one server's tools under their own names. Joining and renaming them is up to the caller.",
  'IMAGE-3': 'The caller keeps the messages, and so decides whether one that was refused stays among them.',
  ...ifInstalled('@ai-sdk/google', 'wire.gemini'),
  ...ifInstalled('@ai-sdk/mcp', 'portable.mcp'),
};
