import { serve } from 'harness-spec/adapter';
import {
  CONCURRENCY,
  declaring,
  declined,
  ifInstalled,
  MODEL_NAME,
  outliveStrayRejections,
  versionOf,
} from '../library.js';
import { type Conversation, run } from './run.js';

outliveStrayRejections();
await serve<Conversation>({
  runtime: { name: 'langchain', version: versionOf('langchain') },
  concurrency: CONCURRENCY,
  model_name: MODEL_NAME,
  ...declaring(
    [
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
      'loop.stream-retry',
      'loop.exact-back-off',
      'approval.ask',
      'approval.reasons',
      'portable.hooks',
      'portable.structured-output',
      'portable.mcp',
      'portable.compaction',
      'portable.images',
    ],
    {
      'spec.loop': 'It has a loop of its own.',
      'loop.events': 'Its stream modes are not the events of this spec.',
      'loop.prompt-cancel':
        'An abort ends a run at once, but an approval is awaited by the caller, outside the run.',
      'loop.typed-stops': 'It has no stop for a truncation, and does not tell the model of one.',
      'loop.pause': 'It reads a paused turn as a finished one.',
      'loop.deadline': 'Its timeout is an abort signal, which tells a tool no time.',
      'loop.token-ceiling': 'It has no ceiling on tokens.',
      ...declined('It has no prices.', 'loop.spend-ceiling', 'loop.unpriced'),
      'loop.gates': 'It sets no limit on the size of arguments or results.',
      'loop.batching': 'It runs all the calls of a response together.',
      'loop.compaction': 'Its summarising and context-editing middleware follow rules of their own.',
      'loop.structured-output':
        'It names its own tool for the answer, and forces a call from the first turn.',
      'approval.ceiling': 'Tools need approval one by one; it knows no risk.',
      'approval.deferred':
        'To outlive a process it needs a database checkpointer, which this adapter does not install.',
      ...declined(
        'It hands an approval request back to the caller, who decides what no answer means.',
        'approval.deny-by-default',
        'approval.never-silent',
      ),
      ...declined(
        "Middleware can wrap any step, so the rules for blocking and failing would be the adapter's own.",
        'hooks.points',
        'hooks.call',
        'hooks.stop',
      ),
      'portable.sessions':
        'To outlive a process it needs a checkpointer for a database server or native code, which this adapter does not install.',
      ...declined(
        'That belongs to Deep Agents, another library that is built on this one.',
        'portable.files',
        'portable.commands',
        'portable.delegation',
      ),
      'portable.steering': 'It takes no message during a run. Its server product does.',
      ...ifInstalled('@langchain/google-genai', 'wire.gemini'),
      ...ifInstalled('@langchain/mcp-adapters', 'portable.mcp'),
    },
  ),
  request_classes: [{ class: 'summary', when: { text: { contains: 'Context Extraction Assistant' } } }],
  mcp_transports: ['stdio', 'http'],
  run,
  forget: ({ servers }) => void servers?.close(),
});
