import { serve } from 'harness-spec/adapter';
import { CONCURRENCY, declined, MODEL_NAME, outliveStrayRejections, versionOf } from '../library.js';
import { run } from './run.js';

const path = '{{path}}';

outliveStrayRejections();
await serve({
  runtime: { name: 'mastra', version: versionOf('@mastra/core') },
  concurrency: CONCURRENCY,
  model_name: MODEL_NAME,
  supported: [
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
    'portable.compaction',
    'portable.mcp',
    'portable.sessions',
    'portable.files',
    'portable.commands',
    'portable.delegation',
    'portable.hooks',
    'portable.structured-output',
    'portable.steering',
    'portable.images',
  ],
  roles: {
    read: { tool: 'mastra_workspace_read_file', arguments: { path } },
    edit: {
      tool: 'mastra_workspace_edit_file',
      arguments: { path, old_string: '{{old}}', new_string: '{{new}}' },
    },
    write: { tool: 'mastra_workspace_write_file', arguments: { path, content: '{{content}}' } },
    shell: { tool: 'mastra_workspace_execute_command', arguments: { command: '{{command}}' } },
    delegate: { tool: 'agent-child', arguments: { prompt: '{{task}}' } },
  },
  request_classes: [
    {
      class: 'summary',
      when: { instructions: { contains: '<observations>' }, tools: [] },
      say: '<observations>\n{{summary}}\n</observations>',
    },
  ],
  mcp_transports: ['stdio', 'http'],
  unsupported: {
    'spec.loop': 'It has a loop of its own.',
    'loop.events': 'Its stream chunks are not the events of this spec.',
    'loop.prompt-cancel': 'An approval is awaited by the caller, outside the run and its abort signal.',
    'loop.typed-stops': 'It has no stop for a truncation, and does not tell the model of one.',
    ...declined(
      'Its error processors decide by rules of their own which broken streams to try again, and when.',
      'loop.stream-retry',
      'loop.exact-back-off',
    ),
    'loop.deadline': 'Its time limit fails the run with an error, and is no stop of its own.',
    'loop.token-ceiling': "A ceiling on a run's tokens is a stop condition that the application writes.",
    ...declined(
      'It estimates costs only in its observability package.',
      'loop.spend-ceiling',
      'loop.unpriced',
    ),
    'loop.gates': 'It sets no limit on the size of arguments or results.',
    'loop.batching': 'It does not tell calls that change something from those that do not.',
    'loop.compaction': 'Its observational memory follows rules of its own.',
    'loop.structured-output': "It uses the provider's output format, and no `answer` tool.",
    'approval.ceiling': 'Tools need approval one by one; it knows no risk.',
    'approval.deferred': 'It resumes from its own storage, and not from a checkpoint that the host carries.',
    ...declined(
      'It hands an approval request back to the caller, who decides what no answer means.',
      'approval.deny-by-default',
      'approval.never-silent',
    ),
    ...declined(
      'Its tool hooks have no time limit, add no notes and cannot send the model back to work.',
      'hooks.points',
      'hooks.call',
      'hooks.stop',
    ),
  },
  run,
});
