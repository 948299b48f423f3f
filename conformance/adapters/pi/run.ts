// One prompt to a session from `createAgentSession`, with its own tools off and all its state in memory.
import { homedir } from 'node:os';
import {
  type AgentSession,
  AuthStorage,
  type CreateAgentSessionOptions,
  createAgentSession,
  DefaultResourceLoader,
  type ExtensionFactory,
  ModelRegistry,
  SessionManager,
  SettingsManager,
} from '@mariozechner/pi-coding-agent';
import type { Host, RunParams, RunResult, Stop, Timing, Usage } from 'harness-spec/adapter';
import { withoutVersion } from '../../model/kit/base-url.js';
import { needsApproval, thrownStop, toolOutput } from '../library.js';

type Reply = Extract<AgentSession['messages'][number], { role: 'assistant' }>;
type Tokens = ReturnType<AgentSession['getSessionStats']>['tokens'];

process.env.PI_OFFLINE = '1';
process.env.PI_TELEMETRY = '0';

const APIS = {
  'openai-responses': 'openai-responses',
  'anthropic-messages': 'anthropic-messages',
  'openai-chat': 'openai-completions',
} as const;

/** What is not given has the default of a model in `models.json`. */
function modelOf({ model, limits, context_window }: RunParams): CreateAgentSessionOptions['model'] {
  if (model.wire === 'gemini') throw new Error('This adapter does not speak the Gemini wire.');
  return {
    id: model.name,
    name: model.name,
    provider: model.wire,
    api: APIS[model.wire],
    baseUrl: model.wire === 'anthropic-messages' ? withoutVersion(model.base_url) : model.base_url,
    reasoning: true,
    input: ['text'],
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
    contextWindow: context_window ?? 128_000,
    maxTokens: limits?.max_output_tokens_per_turn ?? 16_384,
  };
}

/** It retries in two layers, whose counts multiply. A ceiling can hold only with the outer one off. */
function settingsOf({ max_retries, back_off_ms, idle_ms }: Timing = {}): SettingsManager {
  return SettingsManager.inMemory({
    compaction: { enabled: false },
    retry: {
      enabled: max_retries === undefined,
      baseDelayMs: back_off_ms,
      provider: { maxRetries: max_retries, timeoutMs: idle_ms },
    },
  });
}

/** The form of the permission gate in its own examples. */
function gateOf(params: RunParams, host: Host<SessionManager>): ExtensionFactory {
  const gated = params.tools?.filter((definition) => needsApproval(definition, params));
  return (pi) =>
    pi.on('tool_call', async ({ toolCallId: call_id, toolName: name, input }) => {
      if (!gated?.some((definition) => definition.name === name)) return undefined;
      if (!params.approver) return { block: true };
      const { decision, reason } = await host.requestApproval({ call_id, name, arguments: input });
      return { block: decision !== 'allow', reason };
    });
}

async function sessionOf(params: RunParams, host: Host<SessionManager>): Promise<AgentSession> {
  const place = {
    cwd: params.workspace ?? homedir(),
    agentDir: homedir(),
    settingsManager: settingsOf(params.timing),
  };
  const authStorage = AuthStorage.inMemory();
  authStorage.setRuntimeApiKey(params.model.wire, params.model.api_key ?? '');
  const resourceLoader = new DefaultResourceLoader({
    ...place,
    extensionFactories: [gateOf(params, host)],
    systemPromptOverride: () => params.instructions,
    noContextFiles: true,
    noSkills: true,
  });
  await resourceLoader.reload();
  const sessionManager = host.earlier ?? SessionManager.inMemory(place.cwd);
  host.keep(sessionManager);
  const { session } = await createAgentSession({
    ...place,
    authStorage,
    modelRegistry: ModelRegistry.inMemory(authStorage),
    model: modelOf(params),
    resourceLoader,
    sessionManager,
    noTools: 'builtin',
    customTools: params.tools?.map(({ name, description, input_schema }) => ({
      name,
      label: name,
      description,
      parameters: input_schema,
      async execute(call_id, input) {
        const text = await toolOutput(host, { call_id, name, arguments: input });
        return { content: [{ type: 'text', text }], details: {} };
      },
    })),
  });
  return session;
}

function stopAfter(last: Reply | undefined, host: Host<SessionManager>): Stop {
  if (last?.stopReason === 'aborted') return { kind: 'cancelled' };
  // An abort in a back-off leaves the error that was about to be retried.
  if (!last || last.stopReason === 'error')
    return thrownStop(last?.errorMessage ?? 'There was no reply.', host);
  return last.stopReason === 'length'
    ? { kind: 'provider-incomplete', reason: 'length' }
    : { kind: 'completed' };
}

function resultOf(replies: readonly Reply[], host: Host<SessionManager>): RunResult {
  const last = replies.at(-1);
  const whole = replies.filter(({ stopReason }) => stopReason !== 'error' && stopReason !== 'aborted');
  return {
    stop: stopAfter(last, host),
    output: last?.content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
    turns: whole.length,
  };
}

/** The library counts by session, and the protocol by run. */
function usageBetween(before: Tokens, after: Tokens): Usage {
  const added = (count: keyof Tokens): number => after[count] - before[count];
  return {
    input_tokens: added('input') + added('cacheRead') + added('cacheWrite'),
    output_tokens: added('output'),
    cached_input_tokens: added('cacheRead'),
    cache_creation_input_tokens: added('cacheWrite'),
  };
}

export async function run(params: RunParams, host: Host<SessionManager>): Promise<RunResult> {
  let session: AgentSession | undefined;
  try {
    session = await sessionOf(params, host);
    const replies: Reply[] = [];
    session.subscribe((event) => {
      if (event.type === 'message_end' && event.message.role === 'assistant') replies.push(event.message);
    });
    // `abort` fires at once, but settles only when the session is idle.
    host.signal.addEventListener('abort', () => void session?.abort());
    const before = session.getSessionStats().tokens;
    await session.prompt(params.input ?? '', { expandPromptTemplates: false });
    return { ...resultOf(replies, host), usage: usageBetween(before, session.getSessionStats().tokens) };
  } catch (error) {
    return { stop: thrownStop(error, host) };
  } finally {
    session?.dispose();
  }
}
