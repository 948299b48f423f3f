// Gives an ACP agent one prompt under a provisional manifest, and keeps what it says of itself and sends to the model.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { InitializeResponse, NewSessionResponse } from '@agentclientprotocol/sdk';
import type { Manifest } from '../../../schemas/generated/index.js';
import { RuntimeFault } from '../../chapters/kit/runtime-fault.js';
import { ProcessPool } from '../../engine/processes/process-pool.js';
import { fieldsOf, parseOr } from '../../model/kit/inspection.js';
import { startScriptedModel } from '../../model/server.js';
import type { Line } from '../acp/agent-process.js';
import { type ProbeRecord, probe } from '../doctor/probe.js';
import { observeAgent } from '../doctor/unreached-model.js';
import { manifestLaunch } from '../manifest-launch.js';

export interface Probed {
  readonly initialized?: InitializeResponse;
  readonly session?: NewSessionResponse;
  /** Absent if the agent could not be prompted. */
  readonly seen?: ProbeRecord;
  /** Why the prompt got no answer. */
  readonly problem?: string;
  /** What it did, if it did not ask the model. */
  readonly observations?: readonly string[];
}

export interface ProbeOptions {
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

function asProblem(error: unknown): Probed {
  if (!(error instanceof RuntimeFault)) throw error;
  return { problem: error.message.replace(/^the runtime answered "run" with an error: /, '') };
}

export async function probeAgent(
  manifest: Manifest,
  { timeoutMs: given, signal }: ProbeOptions,
): Promise<Probed> {
  const folder = mkdtempSync(join(tmpdir(), 'conformance-'));
  const model = await startScriptedModel();
  let pool: ProcessPool | undefined;
  let results: Record<string, unknown>[] = [];
  const resultWith = (key: string): unknown => results.find((result) => key in result);
  const answers = (): Probed =>
    ({ initialized: resultWith('protocolVersion'), session: resultWith('sessionId') }) as Probed;
  try {
    const file = join(folder, 'agent.yaml');
    writeFileSync(file, JSON.stringify(manifest));
    const launch = manifestLaunch(file);
    const timeoutMs = given ?? launch.timeoutMs ?? 0;
    const started = new ProcessPool(launch, timeoutMs);
    pool = started;
    signal?.addEventListener('abort', () => started.abort('the probe was interrupted'));
    const { process: runtime } = await started.at('0');
    const target = { runtime, model, timeoutMs, tolerated: {}, scratchFolder: () => started.scratchFolder() };
    const [wire = 'openai-chat'] = manifest.wires;
    const outcome: Probed = await probe(target, {
      wire,
      turns: [{ say: 'It is mild.' }],
      offersTool: true,
      async afterRun({ model: { base_url } }) {
        const transcripts = (await runtime.request('acp/transcripts', { base_url })) as Line[][];
        results = transcripts.flat().map(({ text }) => fieldsOf(fieldsOf(parseOr(text, undefined)).result));
      },
    }).then(
      (seen) => ({
        seen,
        problem: seen.result ? seen.result.stop.message : `it did not answer in ${timeoutMs} ms`,
      }),
      asProblem,
    );
    const isUnreached = answers().initialized && !outcome.seen?.requests.length;
    return {
      ...answers(),
      ...outcome,
      observations: isUnreached ? await observeAgent(target, wire) : undefined,
    };
  } catch (error) {
    return { ...answers(), ...asProblem(error) };
  } finally {
    await pool?.stop();
    await model.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
