import { fileURLToPath } from 'node:url';
import { playedResult } from '#dist/conformance/engine/case-result.js';
import { playCase } from '#dist/conformance/engine/play-case.js';
import { ProcessPool } from '#dist/conformance/engine/processes/process-pool.js';
import { selectCases } from '#dist/conformance/engine/select.js';
import { startScriptedModel } from '#dist/conformance/model/server.js';

const PATIENT_MS = 60_000;

const launch = {
  label: 'small-agent',
  command: process.execPath,
  args: [fileURLToPath(new URL('serve-small-agent.js', import.meta.url))],
  environment: () => ({ PATH: process.env.PATH }),
};

/** Gives a function that plays a fixture on the small agent. One process serves every fault, to save starting each. */
export async function smallAgent(t) {
  const pool = new ProcessPool(launch, PATIENT_MS);
  const model = await startScriptedModel();
  t.teardown(() => Promise.all([pool.stop(), model.close()]));
  return async (fixture, { fault, timeoutMs = PATIENT_MS, slot = '0' } = {}) => {
    const [played] = selectCases([fixture], { wire: fixture.value.wires ?? ['openai-chat'] });
    const resources = { pool, model, timeoutMs, modelName: fault, declares: () => true };
    return playedResult(played, await playCase(played, slot, resources));
  };
}
