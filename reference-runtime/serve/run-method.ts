// The protocol's `run`, in terms of the library's.
import type { RunParams, RunResult } from '../../schemas/generated/index.js';
import type { Host } from '../../schemas/protocol/adapter.js';
import type { Spec } from '../../spec/kit/step.js';
import type { RunOutcome } from '../loop/options.js';
import { run } from '../loop/run.js';

export async function serveRun(params: RunParams, host: Host<RunOutcome>, spec: Spec): Promise<RunResult> {
  const outcome = await run({
    ...params,
    spec,
    tools: params.tools?.map((tool) => ({
      ...tool,
      run: (input, { call_id, time_left_ms }) =>
        host.callTool({ call_id, name: tool.name, arguments: input, time_left_ms }),
    })),
    approver: params.approver
      ? ({ preview: _preview, ...request }) => host.requestApproval(request)
      : undefined,
    hooks: params.hooks?.map((hook) => ({
      ...hook,
      run: (request) => host.callHook({ hook: hook.name, ...request }),
    })),
    continues: host.earlier,
    signal: host.signal,
    onEvent: host.emit,
  });
  host.keep(outcome);
  const { conversation: _conversation, ...result } = outcome;
  return result;
}
