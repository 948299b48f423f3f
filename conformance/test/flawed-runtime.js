// A runtime for testing reports. It never asks the model, so every case that it plays fails.
import { serve } from 'harness-spec/adapter';

const [name = 'flawed'] = process.argv.slice(2);

await serve({
  runtime: { name, version: '1.0' },
  supported: ['wire.openai-chat', 'wire.anthropic-messages', 'approval.ask'],
  concurrency: 8,
  run: async () => ({ stop: { kind: 'completed' }, output: 'made up' }),
});
