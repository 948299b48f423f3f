// A session from `createAgentSession`, with only those of its own features that the run asks for.
import { homedir } from 'node:os';
import type * as Pi from '@mariozechner/pi-coding-agent';
import type { Attachment, Host, McpServerAddress, ModelSettings, RunParams } from 'harness-spec/adapter';
import { withoutVersion } from '../../model/kit/base-url.js';
import { askHook, needsApproval, type PartMaker, toolOutput } from '../library.js';

type Model = NonNullable<Pi.CreateAgentSessionOptions['model']>;

/** What differs between the library's two packages. */
export interface Version {
  readonly library: typeof Pi;
  credentialsFor(model: Model, key: string): Promise<Pi.CreateAgentSessionOptions>;
  mcpExtension?(addresses: readonly McpServerAddress[]): Pi.ExtensionFactory;
  /** Waits for what a prompt leaves running. */
  settled?(session: Pi.AgentSession): Promise<void>;
}

export interface Conversation {
  readonly sessionManager: Pi.SessionManager;
  /** The host of the latest run. */
  host: Host;
  /** A session stays open between prompts if it is connected to MCP servers. */
  open?: Pi.AgentSession;
}

process.env.PI_OFFLINE = '1';
process.env.PI_TELEMETRY = '0';

type Image = NonNullable<Pi.PromptOptions['images']>[number];

export const imageOf = ({ data, media_type }: Attachment): Image => ({
  type: 'image',
  data,
  mimeType: media_type,
});

const PARTS: PartMaker<{ type: 'text'; text: string } | Image> = {
  text: (text) => ({ type: 'text', text }),
  attached: imageOf,
};

export function endpointOf({
  wire,
  base_url,
}: Pick<ModelSettings, 'wire' | 'base_url'>): Pick<Model, 'api' | 'baseUrl'> {
  if (wire === 'gemini') return { api: 'google-generative-ai', baseUrl: `${base_url}/v1beta` };
  if (wire === 'anthropic-messages') return { api: wire, baseUrl: withoutVersion(base_url) };
  return { api: wire === 'openai-chat' ? 'openai-completions' : wire, baseUrl: base_url };
}

/** What is not given has the default of a model in `models.json`. */
function modelOf({ model, limits, context_window }: RunParams): Model {
  return {
    id: model.name,
    name: model.name,
    provider: model.wire,
    ...endpointOf(model),
    reasoning: true,
    input: ['text', 'image'],
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
    contextWindow: context_window ?? 128_000,
    maxTokens: limits?.max_output_tokens_per_turn ?? 16_384,
  };
}

/** It retries in two layers, whose counts multiply, so `max_retries` holds only if one is off. On Gemini the inner layer never retries. */
function settingsOf(
  { model, timing = {}, context_window }: RunParams,
  { library }: Version,
): Pi.SettingsManager {
  const { max_retries, back_off_ms, idle_ms } = timing;
  const isOuter = model.wire === 'gemini';
  return library.SettingsManager.inMemory({
    compaction: { enabled: context_window !== undefined },
    retry: {
      enabled: isOuter || max_retries === undefined,
      maxRetries: max_retries,
      baseDelayMs: back_off_ms,
      provider: { maxRetries: isOuter ? 0 : max_retries, timeoutMs: idle_ms },
    },
  });
}

/** The form of the permission gate in its own examples. Of the tools that are not the runner's, only `read` passes unasked. */
function gateOf(params: RunParams, conversation: Conversation): Pi.ExtensionFactory {
  return (pi) =>
    void pi.on('tool_call', async ({ toolCallId: call_id, toolName: name, input }) => {
      const definition = params.tools?.find((tool) => tool.name === name);
      if (definition ? !needsApproval(definition, params) : name === 'read') return undefined;
      if (!params.approver) return { block: true };
      const { decision, reason } = await conversation.host.requestApproval({
        call_id,
        name,
        arguments: input,
      });
      return { block: decision !== 'allow', reason };
    });
}

/** An extension for each hook. */
const hooksOf = ({ hooks = [] }: RunParams, conversation: Conversation): Pi.ExtensionFactory[] =>
  hooks.map(
    (hook) => (pi) =>
      void pi.on('tool_call', async ({ toolCallId: call_id, toolName: name, input }) => {
        const { decision, reason } = await askHook(conversation.host, hook, {
          call_id,
          name,
          arguments: { ...input },
        });
        return { block: decision === 'block', reason };
      }),
  );

export function storeOf(
  { session, workspace = homedir() }: RunParams,
  { library }: Version,
): Pi.SessionManager {
  if (!session) return library.SessionManager.inMemory(workspace);
  return library.SessionManager[session.resume ? 'continueRecent' : 'create'](workspace, session.folder);
}

export async function sessionOf(
  params: RunParams,
  conversation: Conversation,
  version: Version,
): Promise<Pi.AgentSession> {
  const place = {
    cwd: params.workspace ?? homedir(),
    agentDir: homedir(),
    settingsManager: settingsOf(params, version),
  };
  const mcp = params.mcp_servers && version.mcpExtension?.(params.mcp_servers);
  const resourceLoader = new version.library.DefaultResourceLoader({
    ...place,
    extensionFactories: [
      ...hooksOf(params, conversation),
      gateOf(params, conversation),
      ...(mcp ? [mcp] : []),
    ],
    systemPromptOverride: () => params.instructions,
    noContextFiles: true,
    noSkills: true,
  });
  await resourceLoader.reload();
  const model = modelOf(params);
  const { session } = await version.library.createAgentSession({
    ...place,
    ...(await version.credentialsFor(model, params.model.api_key ?? '')),
    model,
    resourceLoader,
    sessionManager: conversation.sessionManager,
    noTools: params.roles ? undefined : 'builtin',
    customTools: params.tools?.map(({ name, description, input_schema }) => ({
      name,
      label: name,
      description,
      parameters: input_schema,
      async execute(call_id, input) {
        const output = await toolOutput(conversation.host, { call_id, name, arguments: input }, PARTS);
        return { content: typeof output === 'string' ? [PARTS.text(output)] : output, details: {} };
      },
    })),
  });
  if (mcp) {
    conversation.open = session;
    await session.bindExtensions({});
  }
  return session;
}
