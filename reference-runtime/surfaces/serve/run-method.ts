// The protocol's `run`, in terms of the library's.

import type { McpServerAddress, RunParams, RunResult } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import type { Host } from '../../../schemas/protocol/adapter.js';
import { unrounded } from '../../../schemas/protocol/peer.js';
import type { Spec } from '../../../spec/kit/step.js';
import type { RunOptions, RunOutcome, Tool } from '../../loop/options.js';
import { run } from '../../loop/run.js';
import { Steering } from '../../loop/steering.js';
import type { NamedServer } from '../../tools/mcp/connection.js';
import type { McpTools } from '../../tools/mcp/publish.js';
import { withRoles } from './roles.js';

type BuiltinOptions = Pick<RunOptions, 'tools' | 'withheld' | 'instructions' | 'skills'>;

/** What the runtime brings itself, from the disk. */
async function builtinOptionsOf(
  { builtin, workspace, instructions, skills_dir }: RunParams,
  conversation?: RunOutcome['conversation'],
): Promise<BuiltinOptions> {
  const skills =
    skills_dir === undefined
      ? undefined
      : (await import('../../agent/context/skills.js')).loadSkills([skills_dir]);
  if (!builtin) return { skills };
  if (workspace === undefined)
    throw new InputError({ code: 'bad-options', cause: '"builtin" needs a "workspace"' });
  const { workspaceTools } = await import('../../tools/index.js');
  const own = await workspaceTools({ ...builtin, workspace, conversation });
  return {
    ...own,
    skills,
    instructions: [instructions, own.instructions].filter(Boolean).join('\n\n') || undefined,
  };
}

const withArgv = (server: McpServerAddress): NamedServer =>
  'url' in server ? server : { ...server, command: [server.command, ...server.args] };

export async function serveRun(given: RunParams, host: Host<RunOutcome>, spec: Spec): Promise<RunResult> {
  const params = withRoles(given);
  const steering = new Steering();
  host.onSteer((input) => steering.send(input));
  let builtIn: BuiltinOptions;
  let mcp: McpTools | undefined;
  try {
    builtIn = await builtinOptionsOf(params, host.earlier?.conversation);
    if (params.mcp_profiles)
      mcp = await (await import('../../tools/mcp/publish.js')).connectMcp(params.mcp_profiles);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const stop = { kind: 'refused', reason: error.message } as const;
    host.emit(stop);
    host.keep({ ...host.earlier, stop, conversation: host.earlier?.conversation ?? [] });
    return { stop, turns: 0 };
  }
  const named =
    params.mcp_servers &&
    (await (
      await import('../../tools/mcp/unreviewed.js')
    ).connectUnreviewed(params.mcp_servers.map(withArgv), params.workspace ?? process.cwd()));
  const hosted = (params.tools ?? []).map(
    (tool): Tool => ({
      ...tool,
      exact_integers: true,
      run: (input, { call_id, time_left_ms }) =>
        host.callTool({ call_id, name: tool.name, arguments: input, time_left_ms }).then(unrounded),
    }),
  );
  const start = params.session
    ? (await import('./stored-run.js')).runInSession(params.session, params.workspace)
    : run;
  const outcome = await start({
    ...params,
    ...builtIn,
    spec,
    tools: [...(builtIn.tools ?? []), ...(mcp?.tools ?? []), ...(named?.tools ?? []), ...hosted],
    withheld: [...(builtIn.withheld ?? []), ...(named?.withheld ?? [])],
    announce: mcp && { mcp: mcp.announce },
    approver: params.approver
      ? ({ preview: _preview, ...request }) => host.requestApproval(request)
      : undefined,
    hooks: params.hooks?.map((hook) => ({
      ...hook,
      run: (request) => host.callHook({ hook: hook.name, ...request }),
    })),
    continues: host.earlier,
    signal: host.signal,
    steering,
    onEvent: host.emit,
  }).finally(() => Promise.all([mcp?.close(), named?.close()]));
  host.keep(outcome);
  const { conversation: _conversation, ...result } = outcome;
  return result;
}
