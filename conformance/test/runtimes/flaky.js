// Asks the model and answers rightly, but in every second process it reports another text.
import { appendFileSync, readFileSync } from 'node:fs';
import { serve } from 'harness-spec/adapter';

const [tally] = process.argv.slice(2);
appendFileSync(tally, '.');
const errs = readFileSync(tally).length % 2 === 0;

await serve({
  runtime: { name: 'flaky', version: '1.0' },
  supported: ['wire.openai-chat'],
  async run({ model, input }) {
    const body = JSON.stringify({ model: model.name, messages: [{ role: 'user', content: input }] });
    const response = await fetch(`${model.base_url}/chat/completions`, { method: 'POST', body });
    const { choices } = await response.json();
    return { stop: { kind: 'completed' }, output: errs ? 'Something else.' : choices[0].message.content };
  },
});
