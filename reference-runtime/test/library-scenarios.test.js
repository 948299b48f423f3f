import { resolveModel, run } from 'harness-spec/runtime';
import t from 'tap';
import { call, KEY, place, say, script } from './harness.js';
import { SCENARIOS } from './scenarios.js';
import { throughLibrary } from './through-library.js';

for (const [name, scenario] of Object.entries(SCENARIOS))
  await t.test(name, (t) => scenario(t, throughLibrary));

await t.test(
  '[loop.unreported-usage] [loop.unpriced] one unreported turn leaves the totals absent',
  async (t) => {
    const rates = { input_usd_per_mtok: 3, cached_input_usd_per_mtok: 1, output_usd_per_mtok: 10 };
    const prices = { source: 'made-up rates', as_of: '2026-01-02', models: { scripted: rates } };
    const known = await throughLibrary([call('dir_list', {})], { prices });
    t.has(known, { usage: { input_tokens: 2000, output_tokens: 200 }, cost: { micro_usd: 8000 } });
    const unknown = await throughLibrary([call('dir_list', {}), say('Done.', { usage: undefined })], {
      prices,
    });
    t.strictSame([unknown.turns, 'usage' in unknown, 'cost' in unknown], [2, false, false]);
  },
);

await t.test("[provider.presets] a provider's name gives the wire, the address and the key", async (t) => {
  const at = place().enter({ ANTHROPIC_API_KEY: KEY });
  t.has(await resolveModel('anthropic'), {
    wire: 'anthropic-messages',
    base_url: 'https://api.anthropic.com/v1',
  });
  await t.rejects(resolveModel('openai'), /OPENAI_API_KEY is not set/);
  const { baseUrl, requests } = script();
  at.configure(`[providers.anthropic]\nbase-url = "${baseUrl}"`);
  await run({ model: await resolveModel('anthropic/haiku'), input: 'Go' });
  t.match(requests, [{ wire: 'anthropic-messages', model: /^claude-haiku-/, credential: { secret: KEY } }]);
});

await t.test(
  '[loop.time-left] [approval.reasons] a tool learns the time left, and the model why a call was denied',
  async (t) => {
    const { baseUrl, requests } = script(call('clock', {}), call('wipe', {}));
    const tool = (name, risk) => ({
      ...{ name, risk, description: name, input_schema: { type: 'object' }, mutates: false },
      run: async (_input, { time_left_ms }) => ({ output: `${time_left_ms} ms` }),
    });
    await run({
      model: { wire: 'openai-responses', base_url: baseUrl, api_key: KEY, name: 'scripted' },
      input: 'Go',
      tools: [tool('clock', 'low'), tool('wipe', 'high')],
      approver: async () => ({ decision: 'deny', reason: 'not today' }),
      limits: { max_duration_ms: 600_000 },
    });
    t.match(requests.at(-1).text, /[56]\d{5} ms.*not today/);
  },
);
