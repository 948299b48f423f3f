// Answers `session/request_permission` as the run's settings and its approver say.
import type { PermissionOption, RequestPermissionResponse, ToolCallUpdate } from '@agentclientprotocol/sdk';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { Host, RunParams, ToolDefinition } from '../../../schemas/protocol/adapter.js';
import { riskRank } from '../../../spec/loop/functions/calculations.js';
import { TOOL_SERVER } from '../manifest/launcher.js';

export const CANCELLED: RequestPermissionResponse = { outcome: { outcome: 'cancelled' } };

const words = (text: string): string => ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;

/** ACP has no fixed place for a tool's name. Agents put it beside its server's name, in one of these fields. */
function toolOf(
  { name, title, toolCallId, rawInput }: ToolCallUpdate,
  tools: readonly ToolDefinition[],
): ToolDefinition | undefined {
  const addressed =
    isRecord(rawInput) && rawInput.server === TOOL_SERVER ? `${TOOL_SERVER} ${rawInput.tool}` : '';
  const fields = [addressed, name, title, toolCallId].map((field) => words(field ?? ''));
  const longestFirst = [...tools].sort((one, other) => other.name.length - one.name.length);
  const isIn = (field: string, tool: ToolDefinition): boolean =>
    [`${TOOL_SERVER} ${tool.name}`, `${tool.name} ${TOOL_SERVER}`].some((pair) =>
      field.includes(words(pair)),
    );
  return fields.flatMap((field) => longestFirst.filter((tool) => isIn(field, tool)))[0];
}

const argumentsOf = ({ rawInput }: ToolCallUpdate): unknown =>
  (isRecord(rawInput) && 'server' in rawInput && 'tool' in rawInput ? rawInput.arguments : rawInput) ?? {};

/** An agent asks about every tool of a server. Allowing the harmless ones is the client's part, as in an editor. */
export async function isAllowed(
  call: ToolCallUpdate,
  params: RunParams,
  host: Pick<Host, 'requestApproval'>,
): Promise<boolean> {
  const { tools = [], approve_up_to = 'low', approver } = params;
  const isHarmless = ({ risk }: ToolDefinition): boolean =>
    (riskRank(risk) ?? 0) <= (riskRank(approve_up_to) ?? 0);
  const tool = toolOf(call, tools);
  if (tool && isHarmless(tool)) return true;
  if (!approver) return !tool && tools.every(isHarmless);
  const { decision } = await host.requestApproval({
    call_id: call.toolCallId,
    name: tool?.name ?? call.name ?? call.title ?? '',
    arguments: argumentsOf(call),
    risk: tool?.risk,
  });
  return decision === 'allow';
}

/** Option ids are the agent's own, so the choice goes by kind. */
export function choose(options: readonly PermissionOption[], allowed: boolean): RequestPermissionResponse {
  const verb = allowed ? 'allow' : 'reject';
  const [option] = [`${verb}_once`, `${verb}_always`].flatMap((kind) =>
    options.filter((each) => each.kind === kind),
  );
  return option ? { outcome: { outcome: 'selected', optionId: option.optionId } } : CANCELLED;
}
