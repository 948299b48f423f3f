// Plays a fixture against one of the reference's services, in this process, with a fault laid over it.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSuite, startScriptedModel } from 'harness-spec/conformance';
import { spec } from 'harness-spec/spec';
import { OWN_FIXTURES } from '#dist/conformance/engine/load-suite.js';

const overWire = (value) => JSON.parse(JSON.stringify(value ?? {}));

/**
 * A fault has a function for each method that it spoils, named without the chapter: `(params, next, kit)`.
 * `next(params)` is the sound behaviour. `kit.call` calls another method, and `kit.opened` is the last `open`.
 */
async function findingsOf({ driver, value }, service, fault, shared) {
  const over = new AbortController();
  const handlers = new Map();
  const chapter = value.id.split('/')[0];
  const services = [];
  const memory = {};
  async function link() {
    const { methods, close } = await service(spec);
    services.push(close);
    const call = async (name, params) => overWire(await methods[`${chapter}/${name}`](params, runner));
    const ask = async (method, params) => overWire(await handlers.get(params.run_id)(method, params));
    const kit = { call, ask, memory };
    const through = (method, params, next) => {
      const spoil = fault[method.replace(`${chapter}/`, '')];
      return spoil ? spoil(overWire(params), next, kit) : next(overWire(params));
    };
    const runner = { request: (method, params) => through(method, params, (sent) => ask(method, sent)) };
    return {
      async request(method, params) {
        if (method.endsWith('/open')) kit.opened = params;
        return overWire(await through(method, params, (sent) => call(method.split('/')[1], sent)));
      },
    };
  }
  const caseContext = {
    runtime: await link(),
    otherRuntime: link,
    // Without the replay through the charts, so that the fixture itself must notice.
    declares: (capability) => capability !== 'spec.loop',
    listen(handler) {
      const id = randomUUID();
      handlers.set(id, handler);
      return id;
    },
    openModel: (script) => shared.model.open(script).baseUrl,
    scratchFolder: () => mkdtempSync(join(shared.scratch, 'case-')),
    note() {},
    timelineLength: () => 0,
    onHang() {},
    signal: over.signal,
  };
  try {
    return (await driver.play(value, caseContext)).findings;
  } finally {
    over.abort();
    await Promise.all(services.map((close) => close()));
  }
}

/** `faults` gives, for each fixture of the chapter, the faults that it must notice, by their descriptions. */
export async function testFaults(t, chapter, service, faults) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'one-fault-')));
  const shared = { scratch, model: await startScriptedModel() };
  t.setTimeout(600_000);
  t.teardown(async () => {
    await shared.model.close();
    rmSync(scratch, { recursive: true, force: true });
  });
  for (const fixture of loadSuite([join(OWN_FIXTURES, chapter)])) {
    const own = Object.entries(faults[fixture.value.id.split('/')[1]] ?? {});
    await t.test(`${fixture.value.id} passes a sound runtime, and fails each with one fault`, async (t) => {
      t.strictSame(await findingsOf(fixture, service, {}, shared), []);
      t.not(own.length, 0, 'a fault is written for it');
      for (const [what, fault] of own)
        t.not(
          (await findingsOf(fixture, service, fault, shared)).length,
          0,
          `it fails a runtime that ${what}`,
        );
    });
  }
}
