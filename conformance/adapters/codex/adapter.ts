import { readFileSync } from 'node:fs';
import { serve } from 'harness-spec/adapter';
import { appServerRuns } from '../app-server-runs.js';
import { declined } from '../library.js';
import { codexCommand } from './command.js';

const codex = JSON.parse(readFileSync(new URL(import.meta.resolve('@openai/codex/package.json')), 'utf8'));

await serve({
  runtime: { name: 'codex', version: codex.version },
  supported: [
    'wire.openai-responses',
    'loop.cancellation',
    'loop.prompt-cancel',
    'loop.follow-up',
    'loop.reasoning-replay',
    'loop.feedback',
    'loop.argument-feedback',
    'loop.unreported-usage',
    'loop.retry',
  ],
  unsupported: {
    ...declined(
      'It speaks only the Responses API.',
      'wire.anthropic-messages',
      'wire.openai-chat',
      'loop.wire-switch',
      'loop.pause',
    ),
    'VALUE-19': 'The adapter gives a thread its tools and instructions once, when it starts it.',
    'spec.loop': 'It has a loop of its own.',
    'loop.events': 'Its notifications are not the events of this spec.',
    'loop.typed-stops': 'A turn is completed, interrupted or failed.',
    'loop.stream-retry': 'It retries streams, but no setting gives the back-off.',
    ...declined(
      'A turn has no ceilings.',
      'loop.turn-ceiling',
      'loop.token-ceiling',
      'loop.spend-ceiling',
      'loop.deadline',
    ),
    'loop.unpriced': 'It does not price runs.',
    'loop.gates': "It leaves a dynamic tool's arguments to the client.",
    'loop.batching': 'A dynamic tool cannot be marked as harmless.',
    'loop.compaction': 'It compacts by rules of its own.',
    'loop.structured-output': "It uses the wire's own output format, not a tool.",
    ...declined(
      'It asks about its own tools only. Approving a dynamic tool is up to the client.',
      'approval.ask',
      'approval.ceiling',
      'approval.deny-by-default',
      'approval.never-silent',
      'approval.deferred',
    ),
    ...declined('Its hooks have other points and rules.', 'hooks.points', 'hooks.call', 'hooks.stop'),
  },
  ...appServerRuns(codexCommand),
});
