import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { startScriptedModel } from 'harness-spec/conformance';
import t from 'tap';

const model = await startScriptedModel();
t.teardown(() => model.close());

/** No first reply is sent until `together` runs wait for one. The process must also exit by itself. */
async function footprints(together, ...rounds) {
  const waiting = [];
  const { baseUrl } = model.open({
    maxRequests: Number.MAX_SAFE_INTEGER,
    async reply({ history }) {
      if (history.length > 1)
        return { kind: 'answer', parts: [{ kind: 'text', text: 'Done.' }], finish: 'complete' };
      await new Promise((release) => {
        if (waiting.push(release) === together) for (const next of waiting.splice(0)) next();
      });
      const call = { kind: 'call', id: 'call_1', name: 'write', arguments: '{}' };
      return { kind: 'answer', parts: [call], finish: 'complete' };
    },
  });
  const script = fileURLToPath(new URL('many-runs.js', import.meta.url));
  const { stdout } = await execa(
    process.execPath,
    ['--expose-gc', script, baseUrl, together, ...rounds].map(String),
  );
  return JSON.parse(stdout);
}

await t.test('1,000 runs at once fit in 1 GiB', async (t) => {
  const [{ peak }] = await footprints(1000, 1);
  t.ok(peak < 2 ** 30, `${peak >> 20} MiB`);
});

await t.test('runs in sequence leave nothing behind', async (t) => {
  const [warm, later] = await footprints(10, 150, 300);
  const perRun = (later.heap - warm.heap) / 3000;
  t.ok(perRun < 300, `${perRun.toFixed()} bytes a run`);
});
