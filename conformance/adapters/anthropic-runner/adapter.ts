import { serve } from 'harness-spec/adapter';
import { CONCURRENCY, declined, outliveStrayRejections, versionOf } from '../library.js';
import { run } from './run.js';

outliveStrayRejections();
await serve({
  runtime: { name: 'anthropic-runner', version: versionOf('@anthropic-ai/sdk') },
  concurrency: CONCURRENCY,
  supported: [
    'wire.anthropic-messages',
    'loop.cancellation',
    'loop.follow-up',
    'loop.stable-prefix',
    'loop.reasoning-replay',
    'loop.pause',
    'loop.feedback',
    'loop.turn-ceiling',
    'loop.retry',
    'portable.structured-output',
    'portable.files',
    'portable.commands',
    'portable.images',
  ],
  roles: {
    read: { tool: 'read', arguments: { file_path: '{{path}}' } },
    edit: {
      tool: 'edit',
      arguments: { file_path: '{{path}}', old_string: '{{old}}', new_string: '{{new}}' },
    },
    write: { tool: 'write', arguments: { file_path: '{{path}}', content: '{{content}}' } },
    shell: { tool: 'bash', arguments: { command: '{{command}}' } },
  },
  unsupported: {
    ...declined(
      'It speaks only the Messages API.',
      'wire.openai-responses',
      'wire.openai-chat',
      'wire.gemini',
      'loop.wire-switch',
    ),
    'spec.loop': 'It has a loop of its own.',
    'loop.events': "It yields the provider's streams, and no events of its own.",
    'loop.prompt-cancel': 'It hands the abort signal to a running tool, and waits for the tool.',
    'loop.typed-stops':
      'It gives stop reasons, but ends the run at a truncated call and does not tell the model.',
    'loop.stream-retry': 'It retries only until a response begins, and its back-off cannot be set.',
    'loop.deadline': 'Its timeout is for one request.',
    'loop.argument-feedback': 'It throws on arguments that are not JSON.',
    'loop.unreported-usage': 'It gives the usage of each response, and no total.',
    'loop.token-ceiling': 'It has no ceiling on tokens.',
    ...declined('It has no prices.', 'loop.spend-ceiling', 'loop.unpriced'),
    'loop.gates': 'It sets no limit on the size of arguments or results.',
    'loop.batching': 'It runs all the calls of a response together.',
    ...declined(
      'The provider compacts, when the caller asks for it.',
      'loop.compaction',
      'portable.compaction',
    ),
    'loop.structured-output': "It uses the provider's output format, and no `answer` tool.",
    ...declined(
      "It has no approval step for the caller's own tools.",
      'approval.ask',
      'approval.deny-by-default',
      'approval.never-silent',
      'approval.ceiling',
      'approval.deferred',
    ),
    ...declined(
      'It has no hooks; the caller steps in between turns.',
      'hooks.points',
      'hooks.call',
      'hooks.stop',
      'portable.hooks',
    ),
    'portable.mcp':
      "It has no MCP client. It converts the tools that the caller has listed with another library's.",
    'portable.sessions': 'A thread lives in memory and at the provider. It stores nothing on disk.',
    'portable.delegation': 'A sub-agent is a tool that the caller writes.',
    'portable.steering': 'It has no queue for messages. The caller edits the history between turns.',
  },
  run,
});
