// node --expose-gc many-runs.js BASE_URL AT_ONCE ROUNDS...: prints the process's footprint after each number of rounds.
import { setMaxListeners } from 'node:events';
import { run } from 'harness-spec/runtime';

const [base_url, together, ...rounds] = process.argv.slice(2);
// One signal for all, as a server's shutdown would be.
const { signal } = new AbortController();
setMaxListeners(0, signal);

async function once() {
  const input_schema = { type: 'object', properties: { path: { type: 'string' } } };
  const { stop } = await run({
    model: { wire: 'openai-responses', base_url, api_key: 'key', name: 'test-model' },
    input: 'Go.',
    tools: [
      { name: 'write', description: 'Writes.', input_schema, risk: 'high', mutates: true, run: () => 'ok' },
    ],
    approver: () => ({ decision: 'allow' }),
    hooks: [{ name: 'watch', on: 'before-call', run: () => ({ decision: 'proceed' }) }],
    limits: { max_duration_ms: 600_000 },
    signal,
  });
  if (stop.kind !== 'completed') throw new Error(JSON.stringify(stop));
}

const footprints = [];
for (const count of rounds) {
  for (let round = 0; round < count; round++) await Promise.all(Array.from({ length: together }, once));
  await new Promise(setImmediate);
  gc();
  footprints.push({ heap: process.memoryUsage().heapUsed, peak: process.resourceUsage().maxRSS * 1024 });
}
console.log(JSON.stringify(footprints));
