// One run through `createAgent`. The conversation is a thread of its checkpointer.
import { ChatAnthropic } from '@langchain/anthropic';
import { mergeUsageMetadata } from '@langchain/core/messages';
import { Command, isInterrupted, MemorySaver } from '@langchain/langgraph';
import { ChatOpenAI } from '@langchain/openai';
import type { Host, RunParams, RunResult, Stop, Usage } from 'harness-spec/adapter';
import {
  type AgentMiddleware,
  AIMessage,
  type BaseMessage,
  createAgent,
  type Decision,
  type HITLRequest,
  humanInTheLoopMiddleware,
  modelCallLimitMiddleware,
  modelRefusalMiddleware,
  modelRetryMiddleware,
  type ToolRuntime,
  tool,
} from 'langchain';
import { withoutVersion } from '../../model/kit/base-url.js';
import { DEFAULT_RETRIES, needsApproval, thrownStop, toolOutput, usageIfKnown } from '../library.js';

/** Its default of 25 steps of the graph is a ceiling that the run did not ask for. */
const RECURSION_LIMIT = 10_000;
const CUT_SHORT = ['length', 'content_filter', 'max_tokens', 'refusal', 'incomplete', 'pause_turn'];

function modelOf({
  model: { wire, base_url, api_key, name },
  limits,
  timing,
}: RunParams): ChatOpenAI | ChatAnthropic {
  const common = { model: name, apiKey: api_key, maxTokens: limits?.max_output_tokens_per_turn };
  const timeout = timing?.idle_ms;
  return wire === 'anthropic-messages'
    ? new ChatAnthropic({ ...common, anthropicApiUrl: withoutVersion(base_url), clientOptions: { timeout } })
    : new ChatOpenAI({
        ...common,
        timeout,
        configuration: { baseURL: base_url },
        useResponsesApi: wire === 'openai-responses',
      });
}

function middlewareOf(params: RunParams): AgentMiddleware[] {
  const { tools = [], limits = {}, timing = {} } = params;
  const gated = tools.filter((definition) => needsApproval(definition, params));
  const interruptOn = Object.fromEntries(gated.map(({ name }) => [name, true]));
  return [
    modelRefusalMiddleware(),
    modelRetryMiddleware({
      maxRetries: timing.max_retries ?? DEFAULT_RETRIES,
      initialDelayMs: timing.back_off_ms,
      jitter: false,
      onFailure: 'error',
    }),
    ...(limits.max_turns === undefined ? [] : [modelCallLimitMiddleware({ runLimit: limits.max_turns })]),
    ...(gated.length === 0 ? [] : [humanInTheLoopMiddleware({ interruptOn })]),
  ];
}

/** The library's own sum. */
function usageOf(replies: readonly AIMessage[]): Usage | undefined {
  const pieces = replies.map(({ usage_metadata }) => usage_metadata);
  const total = pieces.length > 0 ? pieces.reduce((sum, piece) => mergeUsageMetadata(sum, piece)) : undefined;
  return usageIfKnown({
    input_tokens: total?.input_tokens,
    output_tokens: total?.output_tokens,
    cached_input_tokens: total?.input_token_details?.cache_read,
    cache_creation_input_tokens: total?.input_token_details?.cache_creation,
  });
}

/** The ceiling's middleware ends a run with a message of its own. */
const isCeilingNotice = ({ text }: AIMessage): boolean => text.startsWith('Model call limits exceeded');

/** Since the last prompt. */
const saidIn = (messages: readonly BaseMessage[]): AIMessage[] =>
  messages
    .slice(messages.findLastIndex(({ type }) => type === 'human'))
    .filter((message) => AIMessage.isInstance(message));

const repliesIn = (messages: readonly BaseMessage[]): AIMessage[] =>
  saidIn(messages).filter((message) => !isCeilingNotice(message));

/** The agent returns its messages however it ended. Each provider's reason is in the metadata of the last. */
function stopAfter(last: AIMessage | undefined, limit: number | undefined): Stop {
  if (last && isCeilingNotice(last)) return { kind: 'max-turns', limit };
  const metadata: Record<string, unknown> = { ...last?.additional_kwargs, ...last?.response_metadata };
  const reason = String(metadata.finish_reason ?? metadata.stop_reason ?? metadata.status);
  if (reason === 'failed') return { kind: 'failed', message: 'The response has the status "failed".' };
  return CUT_SHORT.includes(reason) ? { kind: 'provider-incomplete', reason } : { kind: 'completed' };
}

export async function run(params: RunParams, host: Host<MemorySaver>): Promise<RunResult> {
  const checkpointer = host.earlier ?? new MemorySaver();
  host.keep(checkpointer);
  let messages: BaseMessage[] = [];

  async function decisionsOn({ actionRequests }: HITLRequest): Promise<Decision[]> {
    const decisions: Decision[] = [];
    for (const { name, args } of actionRequests) {
      const { decision, reason } = await host.requestApproval({ name, arguments: args });
      decisions.push(decision === 'allow' ? { type: 'approve' } : { type: 'reject', message: reason });
    }
    return decisions;
  }

  async function converse(): Promise<RunResult> {
    const agent = createAgent({
      model: modelOf(params),
      systemPrompt: params.instructions,
      tools: (params.tools ?? []).map(({ name, description, input_schema: schema }) =>
        tool(
          (input: unknown, { toolCallId }: ToolRuntime) =>
            toolOutput(host, { call_id: toolCallId, name, arguments: input }),
          {
            name,
            description,
            schema,
          },
        ),
      ),
      middleware: middlewareOf(params),
      checkpointer,
    });
    const config = {
      configurable: { thread_id: 'thread' },
      signal: host.signal,
      recursionLimit: RECURSION_LIMIT,
    };
    let input: Parameters<typeof agent.stream>[0] | undefined = {
      messages: [{ role: 'user', content: params.input ?? '' }],
    };
    while (input) {
      let request: HITLRequest | undefined;
      // Asking for `messages` makes the model stream. Its own `streaming` setting would download a tokenizer.
      for await (const [mode, chunk] of await agent.stream(input, {
        ...config,
        streamMode: params.model.streaming === false ? ['values'] : ['messages', 'values'],
      })) {
        if (mode !== 'values') continue;
        if (isInterrupted<HITLRequest>(chunk)) request = chunk.__interrupt__[0]?.value;
        else messages = chunk.messages;
      }
      if (request && !params.approver) return { stop: { kind: 'awaiting-approval' } };
      input = request && new Command({ resume: { decisions: await decisionsOn(request) } });
    }
    const replies = repliesIn(messages);
    return {
      stop: stopAfter(saidIn(messages).at(-1), params.limits?.max_turns),
      output: replies.at(-1)?.text,
      turns: replies.length,
    };
  }

  const ending = await converse().catch((error) => ({ stop: thrownStop(error, host) }));
  return { ...ending, usage: usageOf(repliesIn(messages)) };
}
