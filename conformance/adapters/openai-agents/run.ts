// One run through `Runner.run`. An approval interrupts it, and it is run again from its state.
import {
  Agent,
  type AgentInputItem,
  type AgentOutputType,
  type RunResult as LibraryResult,
  MaxTurnsExceededError,
  OpenAIProvider,
  Runner,
  RunState,
  type RunToolApprovalItem,
  retryPolicies,
  type StreamedRunResult,
  setTracingDisabled,
  type Tool,
  type ToolInputParameters,
  tool,
  user,
} from '@openai/agents';
import type { ApprovalAnswer, Host, RunParams, RunResult, Stop, ToolDefinition } from 'harness-spec/adapter';
import OpenAI from 'openai';
import { z } from 'zod';
import { DEFAULT_RETRIES, needsApproval, thrownStop, toolOutput } from '../library.js';

type HostAgent = Agent<unknown, AgentOutputType>;
type State = RunState<unknown, HostAgent>;
type OpenSchema = Extract<ToolInputParameters, { additionalProperties: true }>;

setTracingDisabled(true);

function toolOf(definition: ToolDefinition, params: RunParams, host: Host<AgentInputItem[]>): Tool {
  const { name, description, input_schema } = definition;
  const common = {
    name,
    description,
    needsApproval: needsApproval(definition, params),
    execute: (input: unknown, _context?: unknown, details?: { toolCall?: { callId: string } }) =>
      toolOutput(host, { call_id: details?.toolCall?.callId, name, arguments: input }),
    // By default the model is told that a tool failed, but not why.
    errorFunction: (_context: unknown, error: unknown) => String(error),
  };
  // It validates only Zod schemas, and takes those only in strict mode, which cannot express an open object
  // or an optional field.
  const schema = z.fromJSONSchema(input_schema);
  const isOpen =
    Boolean(input_schema.additionalProperties) ||
    !(schema instanceof z.ZodObject) ||
    Object.values(schema.shape).some((field) => field.safeParse(undefined).success);
  return isOpen
    ? tool({ ...common, parameters: input_schema as OpenSchema, strict: false })
    : tool({ ...common, parameters: z.object(schema.shape) });
}

function agentOf(params: RunParams, host: Host<AgentInputItem[]>): HostAgent {
  const { tools = [], limits = {}, timing = {} } = params;
  return new Agent<unknown, AgentOutputType>({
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
  });
}

function decide(state: State, item: RunToolApprovalItem, { decision, reason }: ApprovalAnswer): void {
  if (decision === 'allow') state.approve(item);
  else state.reject(item, { message: reason });
}

export async function run(params: RunParams, host: Host<AgentInputItem[]>): Promise<RunResult> {
  const { model, limits = {}, resume } = params;
  let result: StreamedRunResult<unknown, HostAgent> | LibraryResult<unknown, HostAgent> | undefined;

  async function opening(agent: HostAgent): Promise<State | AgentInputItem[]> {
    if (!resume) return [...(host.earlier ?? []), user(params.input ?? '')];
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
    const agent = agentOf(params, host);
    const runner = new Runner({
      modelProvider: new OpenAIProvider({
        // The client's retries would add to the runner's.
        openAIClient: new OpenAI({ baseURL: model.base_url, apiKey: model.api_key, maxRetries: 0 }),
        useResponses: model.wire === 'openai-responses',
      }),
      toolNotFoundBehavior: 'return_error_to_model',
    });
    const options = { maxTurns: limits.max_turns ?? null, signal: host.signal };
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
        return { stop: { kind: 'completed' }, output: String(result.finalOutput ?? '') };
      if (!(await askAbout(result.state)))
        return { stop: { kind: 'awaiting-approval' }, checkpoint: { state: result.state.toString() } };
    }
  }

  const stopOn = (error: unknown): Stop =>
    error instanceof MaxTurnsExceededError
      ? { kind: 'max-turns', limit: limits.max_turns }
      : thrownStop(error, host);
  const ending = await converse().catch((error) => ({ stop: stopOn(error) }));
  host.keep(result?.history ?? host.earlier ?? []);
  const usage = result?.state.usage;
  return {
    ...ending,
    turns: result?.rawResponses.length,
    usage: usage?.requests
      ? { input_tokens: usage.inputTokens, output_tokens: usage.outputTokens }
      : undefined,
  };
}
