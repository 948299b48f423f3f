// One run through `Runner.run`. An approval interrupts it, and it is run again from its state.
import {
  Agent,
  type AgentInputItem,
  type AgentOptions,
  type AgentOutputType,
  type RunResult as LibraryResult,
  MaxTurnsExceededError,
  type MCPServers,
  OpenAIProvider,
  Runner,
  RunState,
  type RunToolApprovalItem,
  retryPolicies,
  type StreamedRunResult,
  setTracingDisabled,
  user,
} from '@openai/agents';
import type { ApprovalAnswer, Host, RunParams, RunResult, Stop } from 'harness-spec/adapter';
import OpenAI from 'openai';
import { z } from 'zod';
import { contentOf, DEFAULT_RETRIES, thrownStop } from '../library.js';
import { connect, guardrailsOf, PROMPT_PARTS, toolOf } from './tools.js';

type HostAgent = Agent<unknown, AgentOutputType>;
type State = RunState<unknown, HostAgent>;

export interface Conversation {
  readonly history: AgentInputItem[];
  readonly servers: MCPServers | undefined;
}

setTracingDisabled(true);

function optionsOf(
  params: RunParams,
  host: Host,
  servers: MCPServers | undefined,
): AgentOptions<unknown, AgentOutputType> {
  const { tools = [], limits = {}, timing = {}, roles, output_schema } = params;
  for (const server of servers?.active ?? []) server.toolInputGuardrails = guardrailsOf(params, host);
  const options = {
    name: 'agent',
    model: params.model.name,
    instructions: params.instructions,
    modelSettings: {
      maxTokens: limits.max_output_tokens_per_turn,
      timeoutMs: timing.idle_ms,
      retry: {
        maxRetries: timing.max_retries ?? DEFAULT_RETRIES,
        backoff: { initialDelayMs: timing.back_off_ms, jitter: false },
        policy: retryPolicies.any(retryPolicies.providerSuggested(), retryPolicies.networkError()),
      },
    },
    tools: tools.map((definition) => toolOf(definition, params, host)),
    mcpServers: servers?.active,
    mcpConfig: { includeServerInToolNames: true },
  };
  if (roles?.includes('delegate')) {
    const child = new Agent({ ...options, name: 'child', tools: [...options.tools] });
    options.tools.push(
      child.asTool({ toolName: 'delegate', toolDescription: 'Hands a task to a sub-agent.' }),
    );
  }
  const schema = output_schema && z.fromJSONSchema(output_schema);
  return { ...options, outputType: schema instanceof z.ZodObject ? z.object(schema.shape) : 'text' };
}

function decide(state: State, item: RunToolApprovalItem, { decision, reason }: ApprovalAnswer): void {
  if (decision === 'allow') state.approve(item);
  else state.reject(item, { message: reason });
}

export async function run(params: RunParams, host: Host<Conversation>): Promise<RunResult> {
  const { model, limits = {}, resume, roles, workspace } = params;
  const { history = [], servers = await connect(params) } = host.earlier ?? {};
  const sandbox = roles?.some((role) => role !== 'delegate') ? await import('./sandbox.js') : undefined;
  const session = workspace ? sandbox?.sessionIn(workspace) : undefined;
  let result: StreamedRunResult<unknown, HostAgent> | LibraryResult<unknown, HostAgent> | undefined;

  async function opening(agent: HostAgent): Promise<State | AgentInputItem[]> {
    if (!resume) return [...history, user(contentOf(params.input ?? '', params.attachments, PROMPT_PARTS))];
    const state: State = await RunState.fromString(agent, String(resume.checkpoint.state));
    const [waiting] = state.getInterruptions();
    if (waiting) decide(state, waiting, resume);
    return state;
  }

  /** False if one of them is left open. */
  async function askAbout(state: State): Promise<boolean> {
    for (const item of state.getInterruptions()) {
      if (!params.approver) return false;
      const answer = await host.requestApproval({
        name: item.name ?? '',
        arguments: JSON.parse(item.arguments || '{}'),
      });
      if (answer.decision === 'defer') return false;
      decide(state, item, answer);
    }
    return true;
  }

  async function converse(): Promise<RunResult> {
    const settings = optionsOf(params, host, servers);
    const agent = sandbox ? sandbox.sandboxAgentOf(settings) : new Agent(settings);
    const runner = new Runner({
      modelProvider: new OpenAIProvider({
        // The client's retries would add to the runner's.
        openAIClient: new OpenAI({ baseURL: model.base_url, apiKey: model.api_key, maxRetries: 0 }),
        useResponses: model.wire === 'openai-responses',
      }),
      toolNotFoundBehavior: 'return_error_to_model',
    });
    const options = {
      maxTurns: limits.max_turns ?? null,
      signal: host.signal,
      sandbox: session && { session },
    };
    for (let input = await opening(agent); ; input = result.state) {
      if (model.streaming === false) result = await runner.run(agent, input, options);
      else {
        const stream: StreamedRunResult<unknown, HostAgent> = await runner.run(agent, input, {
          ...options,
          stream: true,
        });
        result = stream;
        for await (const _event of stream);
        await stream.completed;
        if (stream.cancelled) return { stop: { kind: 'cancelled' } };
      }
      if (result.interruptions.length === 0)
        return { stop: { kind: 'completed' }, output: result.finalOutput ?? '' };
      if (!(await askAbout(result.state)))
        return { stop: { kind: 'awaiting-approval' }, checkpoint: { state: result.state.toString() } };
    }
  }

  const stopOn = (error: unknown): Stop =>
    error instanceof MaxTurnsExceededError
      ? { kind: 'max-turns', limit: limits.max_turns }
      : thrownStop(error, host);
  const ending = await converse().catch((error) => ({ stop: stopOn(error) }));
  void session?.stop();
  host.keep({ history: result?.history ?? history, servers });
  const usage = result?.state.usage;
  return {
    ...ending,
    turns: result?.rawResponses.length,
    usage: usage?.requests
      ? { input_tokens: usage.inputTokens, output_tokens: usage.outputTokens }
      : undefined,
  };
}
