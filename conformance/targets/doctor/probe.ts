// One small run for the doctor: it scripts the model and the tool, and keeps all that it sees.
import { randomUUID } from 'node:crypto';
import type {
  ModelSettings,
  RunParams,
  RunResult,
  ScriptedTurn,
  WireName,
} from '../../../schemas/generated/index.js';
import { methodNotFound } from '../../../schemas/protocol/peer.js';
import { RuntimeFault, received } from '../../chapters/kit/runtime-fault.js';
import { within } from '../../chapters/kit/within.js';
import { MODEL_NAME, replyOf } from '../../chapters/loop/case/script.js';
import type { RuntimeProcess } from '../../engine/processes/runtime-process.js';
import { type ToleratedRequests, tolerating } from '../../engine/processes/tolerated-requests.js';
import type { ModelRequest, ScriptedModel } from '../../model/kit/exchange.js';
import { baseUrlFor } from '../../model/wires/index.js';

export const TOOL = 'lookup';
export const TOOL_OUTPUT = 'It is 18 degrees.';
export const PROMPT = 'What is the weather?';

export interface ProbeTarget {
  readonly runtime: RuntimeProcess;
  readonly model: ScriptedModel;
  readonly tolerated: ToleratedRequests;
  readonly timeoutMs: number;
  readonly modelSettings?: Partial<ModelSettings>;
  /** The runner is its ACP client. */
  readonly overAcp?: boolean;
  scratchFolder(): string;
}

export interface Probe {
  readonly wire: WireName;
  /** The last turn is repeated for every further request. */
  readonly turns: readonly ScriptedTurn[];
  readonly offersTool?: boolean;
  /** The tool is risky, and the approver allows it. */
  readonly needsApproval?: boolean;
  /** Awaited when the run has answered, before the runtime is told to forget it. */
  readonly afterRun?: (params: RunParams) => Promise<unknown>;
  /** Awaited while the runtime waits for the tool. */
  readonly duringTool?: (runId: string) => Promise<unknown>;
}

export interface ProbeRecord {
  readonly params: RunParams;
  readonly requests: ModelRequest[];
  /** The schema of every tool that was offered, by its name as the runtime sent it. */
  readonly offered: Map<string, unknown>;
  wasAsked?: boolean;
  readonly calls: { readonly name: string; readonly arguments: unknown }[];
  /** Absent if the run did not end in time. */
  result?: RunResult;
}

export const promptsIn = ({ history }: ModelRequest): string[] =>
  history.flatMap((entry) => (entry.kind === 'user' ? entry.text : []));

/** The name under which the model was offered the probe's tool, with any prefix. */
export const offeredName = (seen: ProbeRecord | undefined): string | undefined =>
  [...(seen?.offered.keys() ?? [])].find((name) => name.endsWith(TOOL));

export async function probe(
  target: ProbeTarget,
  { wire, turns, offersTool, needsApproval = false, duringTool, afterRun }: Probe,
): Promise<ProbeRecord> {
  const { runtime, model, tolerated, timeoutMs } = target;
  const script = tolerating(tolerated, {
    reply: (request) => replyOf(turns[seen.requests.push(request) - 1] ?? turns.at(-1) ?? {}),
    refused: (request) => void seen.requests.push(request),
  });
  const { baseUrl } = model.open({
    ...script,
    reply(request) {
      for (const { name, schema } of request.tools) seen.offered.set(name, schema);
      return script.reply(request);
    },
  });
  const input_schema = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };
  const params: RunParams = {
    run_id: randomUUID(),
    model: {
      wire,
      base_url: baseUrlFor(wire, baseUrl),
      api_key: `key-${randomUUID()}`,
      name: MODEL_NAME,
      ...target.modelSettings,
    },
    input: PROMPT,
    workspace: target.scratchFolder(),
    tools: offersTool
      ? [
          {
            name: TOOL,
            description: 'Finds a city.',
            input_schema,
            risk: needsApproval ? 'high' : 'low',
            mutates: false,
          },
        ]
      : [],
    limits: {},
    timing: { back_off_ms: 1 },
    approver: needsApproval,
  };
  const seen: ProbeRecord = { params, requests: [], offered: new Map(), calls: [] };

  runtime.listen(params.run_id, async (method, message) => {
    if (method === 'event') return undefined;
    if (method === 'approval/request' && needsApproval) {
      seen.wasAsked = true;
      return { decision: 'allow' };
    }
    if (method !== 'tool/call') throw methodNotFound(method);
    try {
      seen.calls.push(received('ToolCallParams', message, 'its "tool/call" message'));
    } catch (error) {
      throw error instanceof RuntimeFault ? runtime.fail(error.message) : error;
    }
    await duringTool?.(params.run_id);
    return { output: TOOL_OUTPUT };
  });
  const answer = await within(timeoutMs, runtime.request('run', params)).finally(async () => {
    await afterRun?.(params);
    runtime.notify('forget', { run_id: params.run_id });
  });
  if (answer !== undefined) seen.result = received('RunResult', answer, 'its answer to "run"');
  return seen;
}
