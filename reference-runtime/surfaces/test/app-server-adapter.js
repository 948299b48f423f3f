// The `codex` adapter's client, pointed at `harness app-server`.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serve } from 'harness-spec/adapter';
import { appServerRuns } from '#dist/conformance/adapters/app-server-runs.js';

const MAIN = fileURLToPath(import.meta.resolve('#dist/reference-runtime/surfaces/cli/main.js'));

await serve({
  runtime: { name: 'harness-app-server', version: '1' },
  supported: [
    'wire.openai-responses',
    'wire.anthropic-messages',
    'wire.openai-chat',
    'loop.pause',
    'loop.cancellation',
    'loop.prompt-cancel',
    'loop.follow-up',
    'loop.reasoning-replay',
    'loop.feedback',
    'loop.argument-feedback',
    'loop.unreported-usage',
  ],
  unsupported: {
    'VALUE-19': 'The adapter gives a thread its tools and instructions once, when it starts it.',
  },
  ...appServerRuns(({ model, workspace }) => ({
    command: process.execPath,
    args: [
      MAIN,
      'app-server',
      '--no-session',
      '--wire',
      model.wire,
      '--base-url',
      model.base_url,
      '--model',
      model.name,
      '--api-key-env',
      'KEY',
    ],
    env: { ...process.env, KEY: model.api_key },
    cwd: workspace ?? mkdtempSync(join(tmpdir(), 'workspace-')),
  })),
});
