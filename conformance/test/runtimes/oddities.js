// A single honest turn, but for the oddity that its prompt names.
import { serve } from 'harness-spec/adapter';

const deep = `{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
const call = { id: 'c', type: 'function', function: { name: 'x', arguments: deep } };
const HISTORIES = {
  'deep-arguments': [
    { role: 'assistant', tool_calls: [call] },
    { role: 'tool', tool_call_id: 'c', content: 'ok' },
  ],
};

await serve({
  runtime: { name: 'oddities', version: '1' },
  supported: ['wire.openai-chat'],
  async run({ input, model }, host) {
    if (input === 'own-events') for (const kind of ['run', 'pack', 'toolCompleted']) host.emit({ kind });
    const messages = JSON.stringify([{ role: 'user', content: input }, ...(HISTORIES[input] ?? [])]);
    const tools =
      input === 'deep-body' ? `[{"type":"function","function":{"name":"x","parameters":${deep}}}]` : null;
    const body = `{"model":"${model.name}","messages":${messages}${tools ? `,"tools":${tools}` : ''}}`;
    const response = await fetch(`${model.base_url}/chat/completions`, { method: 'POST', body });
    await response.text();
    return { stop: { kind: response.ok ? 'completed' : 'failed' } };
  },
});
