import { fileURLToPath } from 'node:url';
import { loadSuite, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';

t.setTimeout(900_000);

await t.test(
  "[bridge.tool-round-trip] [core] [wire.openai-responses] [wire.anthropic-messages] [wire.openai-chat] [loop.prompt-cancel] [loop.reasoning-replay] [loop.feedback] [loop.argument-feedback] [loop.pause] the codex adapter's client passes the suite against harness app-server",
  async (t) => {
    const launch = {
      label: 'harness app-server',
      command: process.execPath,
      args: [fileURLToPath(new URL('app-server-adapter.js', import.meta.url))],
      environment: (home) => ({ PATH: process.env.PATH, HOME: home, TMPDIR: home }),
    };
    // Each case costs a process, and a bridge never sees the wire: the others get the cases that differ by wire.
    const cases = selectCases(loadSuite()).filter(
      ({ wire, fixture }) =>
        wire === 'openai-responses' || /^(wire\.|loop\.(pause|reasoning))/.test(fixture.value.capability),
    );
    const { results, runtime } = await runSuite(cases, {
      launch,
      timeoutMs: 120_000,
    });
    t.same(
      results.filter(({ status }) => status !== 'passed' && status !== 'skipped'),
      [],
    );
    const shown = new Set(
      results.flatMap(({ status, capability }) => (status === 'passed' ? [capability] : [])),
    );
    t.same(
      ['core', ...runtime.supported].filter((capability) => !shown.has(capability)),
      [],
    );
  },
);
