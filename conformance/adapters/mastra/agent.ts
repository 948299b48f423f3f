// The agent of one run, with the library's own feature for each thing that the run asks for.
import { Mastra } from '@mastra/core';
import { Agent, type ToolsInput } from '@mastra/core/agent';
import { StreamErrorRetryProcessor } from '@mastra/core/processors';
import type { MastraCompositeStore } from '@mastra/core/storage';
import { createTool, type ToolHooks } from '@mastra/core/tools';
import { LocalFilesystem, LocalSandbox, WORKSPACE_TOOLS, Workspace } from '@mastra/core/workspace';
import { MCPClient } from '@mastra/mcp';
import { Memory } from '@mastra/memory';
import type { Host, RunParams, ToolDefinition, ToolResult } from 'harness-spec/adapter';
import { DEFAULT_RETRIES, needsApproval } from '../library.js';
import { modelOf, providerOptions } from './model.js';

type Runner = Pick<Host, 'callTool' | 'callHook'>;

/** Its default of three seconds is too short on a busy machine. */
const CONNECT_MS = 60_000;
const { FILESYSTEM, SANDBOX } = WORKSPACE_TOOLS;

function modelOutputOf({ output, attachments }: ToolResult) {
  const text = typeof output === 'string' ? output : JSON.stringify(output);
  if (!attachments?.length) return { type: 'text', value: text };
  const media = attachments.map(({ data, media_type }) => ({ type: 'media', data, mediaType: media_type }));
  return { type: 'content', value: [{ type: 'text', text }, ...media] };
}

function toolOf(definition: ToolDefinition, params: RunParams, host: Runner) {
  const { name, description, input_schema } = definition;
  return createTool({
    id: name,
    description,
    inputSchema: input_schema,
    requireApproval: needsApproval(definition, params),
    async execute(input, { agent }) {
      const result = await host.callTool({ call_id: agent?.toolCallId, name, arguments: input });
      const { value } = modelOutputOf({ output: result.output });
      if (result.failed) throw new Error(String(value));
      return result.attachments?.length ? result : value;
    },
    toModelOutput: (result: unknown) =>
      modelOutputOf(
        Object.hasOwn(Object(result), 'attachments') ? (result as ToolResult) : { output: result as string },
      ),
  });
}

const hooksOf = ({ hooks = [] }: RunParams, host: Runner): ToolHooks => ({
  async beforeToolCall({ toolName: name, input }) {
    for (const { name: hook, on, tools = [name] } of hooks) {
      if (on !== 'before-call' || !tools.includes(name)) continue;
      const call = { name, arguments: Object(input) };
      const { decision, reason = 'Blocked.' } = await host.callHook({ hook, point: on, call });
      if (decision === 'block') return { proceed: false, output: reason };
    }
    return undefined;
  },
});

function workspaceOf({ roles = [], workspace }: RunParams): Workspace | undefined {
  if (!workspace || roles.every((role) => role === 'delegate' || role === 'answer')) return undefined;
  const writer = { requireApproval: true, requireReadBeforeWrite: true };
  return new Workspace({
    filesystem: new LocalFilesystem({ basePath: workspace }),
    sandbox: new LocalSandbox({ workingDirectory: workspace }),
    tools: {
      [FILESYSTEM.EDIT_FILE]: writer,
      [FILESYSTEM.WRITE_FILE]: writer,
      [SANDBOX.EXECUTE_COMMAND]: { requireApproval: true },
    },
  });
}

function memoryOf({ model, context_window }: RunParams): Memory {
  const observationalMemory = context_window && {
    model: modelOf(model),
    // Without buffering, the observer runs between turns and not in the background.
    // Its default of eight retries takes minutes.
    observation: {
      messageTokens: Math.round(context_window / 2),
      bufferTokens: false as const,
      maxRetries: 1,
    },
  };
  // By default it sends only the last ten messages.
  return new Memory({
    options: { lastMessages: Number.MAX_SAFE_INTEGER, observationalMemory: observationalMemory || false },
  });
}

export function mcpClientOf({ run_id, mcp_servers }: RunParams): MCPClient | undefined {
  const servers = mcp_servers?.map(({ name, ...address }) => [
    name,
    {
      requireToolApproval: true,
      ...('url' in address
        ? { url: new URL(address.url), requestInit: { headers: address.headers }, connectTimeout: CONNECT_MS }
        : address),
    },
  ]);
  return servers?.length ? new MCPClient({ id: run_id, servers: Object.fromEntries(servers) }) : undefined;
}

export function agentOf(
  params: RunParams,
  host: Runner,
  storage: MastraCompositeStore,
  mcpTools?: ToolsInput,
): Agent {
  const { tools = [], timing = {}, roles = [] } = params;
  const maxRetries = timing.max_retries ?? DEFAULT_RETRIES;
  const settings = () => ({
    instructions: params.instructions ?? '',
    model: modelOf(params.model),
    tools: {
      ...Object.fromEntries(tools.map((tool) => [tool.name, toolOf(tool, params, host)])),
      ...mcpTools,
    },
    hooks: params.hooks?.length ? hooksOf(params, host) : undefined,
    // It takes the place of the default one, which waits three seconds and tries twice.
    errorProcessors: [
      new StreamErrorRetryProcessor({
        maxRetries,
        delayMs: ({ retryCount }) => (timing.back_off_ms ?? 500) * 2 ** retryCount,
      }),
    ],
    maxProcessorRetries: Math.max(maxRetries, DEFAULT_RETRIES),
    defaultOptions: { providerOptions },
  });
  const agent = new Agent({
    id: 'agent',
    name: 'agent',
    ...settings(),
    memory: memoryOf(params),
    workspace: workspaceOf(params),
    agents: roles.includes('delegate')
      ? { child: new Agent({ id: 'child', name: 'child', description: 'Takes a task.', ...settings() }) }
      : undefined,
  });
  // An approval suspends the run into the storage of the instance that the agent belongs to.
  return new Mastra({ agents: { agent }, storage, logger: false }).getAgent('agent');
}
