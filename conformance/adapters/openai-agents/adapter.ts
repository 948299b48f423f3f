import { serve } from 'harness-spec/adapter';
import { CONCURRENCY, declined, outliveStrayRejections, versionOf } from '../library.js';
import { type Conversation, run } from './run.js';

outliveStrayRejections();
await serve<Conversation>({
  runtime: { name: 'openai-agents', version: versionOf('@openai/agents') },
  concurrency: CONCURRENCY,
  supported: [
    'wire.openai-responses',
    'wire.openai-chat',
    'loop.cancellation',
    'loop.follow-up',
    'loop.reasoning-replay',
    'loop.feedback',
    'loop.argument-feedback',
    'loop.turn-ceiling',
    'loop.whole-schemas',
    'loop.unreported-usage',
    'loop.retry',
    'approval.ask',
    'approval.reasons',
    'approval.deferred',
    'portable.hooks',
    'portable.structured-output',
    'portable.mcp',
    'portable.delegation',
    'portable.files',
    'portable.commands',
  ],
  roles: {
    read: { tool: 'exec_command', arguments: { cmd: "cat '{{relative_path}}'", login: false } },
    edit: { tool: 'apply_patch', arguments: { patch: '{{patch}}' } },
    write: { tool: 'apply_patch', arguments: { patch: '{{patch}}' } },
    shell: { tool: 'exec_command', arguments: { cmd: '{{command}}', login: false } },
    delegate: { tool: 'delegate', arguments: { input: '{{task}}' } },
  },
  mcp_transports: ['stdio', 'http'],
  unsupported: {
    ...declined(
      "It reaches other providers only through another library's models.",
      'wire.anthropic-messages',
      'wire.gemini',
      'loop.wire-switch',
    ),
    'loop.pause': 'Only the Messages API pauses a turn.',
    'spec.loop': 'It has a loop of its own.',
    'loop.events': 'Its stream events are not the events of this spec.',
    'loop.prompt-cancel': 'An approval is awaited by the caller, outside the run and its abort signal.',
    'loop.typed-stops': 'It has no stop for a truncation, and does not tell the model of one.',
    'loop.stream-retry': 'It does not retry a stream once an event has arrived.',
    'loop.deadline': 'Its timeouts are for one model call or one tool.',
    'loop.token-ceiling': 'It has no ceiling on tokens.',
    ...declined('It has no prices.', 'loop.spend-ceiling', 'loop.unpriced'),
    'loop.gates': 'It sets no limit on the size of arguments or results.',
    'loop.batching': 'It does not tell calls that change something from those that do not.',
    ...declined(
      "It compacts through the provider's endpoint, between runs.",
      'loop.compaction',
      'portable.compaction',
    ),
    'portable.sessions':
      'Its sessions live in memory or at the provider. A store on disk is up to the caller.',
    'portable.files@openai-responses':
      "It offers `apply_patch` there as the provider's own tool, which the scripted model cannot call.",
    'portable.steering': 'It takes further input only while a run is paused.',
    'loop.structured-output': "It uses the provider's output format, and no `answer` tool.",
    'approval.ceiling': 'Tools need approval one by one; it knows no risk.',
    ...declined(
      'It hands an approval request back to the caller, who decides what no answer means.',
      'approval.deny-by-default',
      'approval.never-silent',
    ),
    ...declined(
      'Its guardrails can block a call or end a run, but have no time limit, add no notes and cannot send the model back to work.',
      'hooks.points',
      'hooks.call',
      'hooks.stop',
    ),
  },
  run,
  forget: ({ servers }) => void servers?.close(),
});
