// One run through `createAgent`. The conversation is a thread of its checkpointer.
import { ChatAnthropic } from '@langchain/anthropic';
import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { type ContentBlock, HumanMessage, mergeUsageMetadata } from '@langchain/core/messages';
import { Command, isInterrupted, MemorySaver } from '@langchain/langgraph';
import type { MCPAdapter } from '@langchain/mcp-adapters';
import { ChatOpenAI } from '@langchain/openai';
import type { Host, RunParams, RunResult, Stop, Usage } from 'harness-spec/adapter';
import {
  AIMessage,
  type BaseMessage,
  createAgent,
  type Decision,
  type HITLRequest,
  type ToolRuntime,
  tool,
  toolStrategy,
} from 'langchain';
import { withoutVersion } from '../../model/kit/base-url.js';
import {
  asOutput,
  contentOf,
  isImage,
  type PartMaker,
  thrownStop,
  toolOutput,
  usageIfKnown,
} from '../library.js';
import { middlewareOf } from './middleware.js';

export interface Conversation {
  readonly checkpointer: MemorySaver;
  readonly servers: MCPAdapter | undefined;
  /** Listed once, as in the package's own example. */
  serverTools?: Awaited<ReturnType<MCPAdapter['listTools']>>;
}

/** Its default of 25 steps of the graph is a ceiling that the run did not ask for. */
const RECURSION_LIMIT = 10_000;
const CUT_SHORT = ['length', 'content_filter', 'max_tokens', 'refusal', 'incomplete', 'pause_turn'];

const PARTS: PartMaker<ContentBlock.Standard> = {
  text: (text) => ({ type: 'text', text }),
  attached: (file) => ({
    type: isImage(file) ? 'image' : 'file',
    data: file.data,
    mimeType: file.media_type,
    metadata: { filename: file.name },
  }),
};

function promptOf({ input = '', attachments }: RunParams): HumanMessage {
  const content = contentOf(input, attachments, PARTS);
  return new HumanMessage(typeof content === 'string' ? { content } : { contentBlocks: content });
}

async function modelOf({
  model: { wire, base_url, api_key, name },
  limits,
  timing,
}: RunParams): Promise<BaseChatModel> {
  const common = { model: name, apiKey: api_key, maxTokens: limits?.max_output_tokens_per_turn };
  const timeout = timing?.idle_ms;
  if (wire === 'gemini') {
    const { ChatGoogleGenerativeAI } = await import('@langchain/google-genai');
    // Its own retries would add to the middleware's.
    return new ChatGoogleGenerativeAI({
      ...common,
      maxRetries: 0,
      maxOutputTokens: common.maxTokens,
      baseUrl: base_url,
    });
  }
  return wire === 'anthropic-messages'
    ? new ChatAnthropic({ ...common, anthropicApiUrl: withoutVersion(base_url), clientOptions: { timeout } })
    : new ChatOpenAI({
        ...common,
        timeout,
        configuration: { baseURL: base_url },
        useResponsesApi: wire === 'openai-responses',
      });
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
  // Gemini's reasons are in capitals, and all but one mean that the response was cut short.
  return CUT_SHORT.includes(reason) || /^(?!STOP$)[A-Z_]+$/.test(reason)
    ? { kind: 'provider-incomplete', reason }
    : { kind: 'completed' };
}

async function serversOf({ mcp_servers }: RunParams): Promise<MCPAdapter | undefined> {
  if (!mcp_servers) return undefined;
  const { MCPAdapter } = await import('@langchain/mcp-adapters');
  return new MCPAdapter({
    servers: Object.fromEntries(mcp_servers.map(({ name, ...address }) => [name, address])),
  });
}

export async function run(params: RunParams, host: Host<Conversation>): Promise<RunResult> {
  const conversation: Conversation = host.earlier ?? {
    checkpointer: new MemorySaver(),
    servers: await serversOf(params),
  };
  host.keep(conversation);
  const { output_schema } = params;
  let messages: BaseMessage[] = [];
  let structured: unknown;

  async function decisionsOn({ actionRequests }: HITLRequest): Promise<Decision[]> {
    const decisions: Decision[] = [];
    for (const { name, args } of actionRequests) {
      const { decision, reason } = await host.requestApproval({ name, arguments: args });
      decisions.push(decision === 'allow' ? { type: 'approve' } : { type: 'reject', message: reason });
    }
    return decisions;
  }

  async function converse(): Promise<RunResult> {
    conversation.serverTools ??= await conversation.servers?.listTools();
    const { checkpointer, serverTools = [] } = conversation;
    const model = await modelOf(params);
    const agent = createAgent({
      model,
      systemPrompt: params.instructions,
      tools: [
        ...serverTools,
        ...(params.tools ?? []).map(({ name, description, input_schema: schema }) =>
          tool(
            (input: unknown, { toolCallId }: ToolRuntime) =>
              toolOutput(host, { call_id: toolCallId, name, arguments: input }, PARTS),
            {
              name,
              description,
              schema,
            },
          ),
        ),
      ],
      middleware: middlewareOf(params, host, model),
      // Its overloads have no form for a format that may be absent.
      responseFormat: (output_schema && toolStrategy({ ...output_schema, type: 'object' })) as ReturnType<
        typeof toolStrategy
      >,
      checkpointer,
    });
    const config = {
      configurable: { thread_id: 'thread' },
      signal: host.signal,
      recursionLimit: RECURSION_LIMIT,
    };
    let input: Parameters<typeof agent.stream>[0] | undefined = {
      messages: [promptOf(params)],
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
        else ({ messages, structuredResponse: structured } = chunk);
      }
      if (request && !params.approver) return { stop: { kind: 'awaiting-approval' } };
      input = request && new Command({ resume: { decisions: await decisionsOn(request) } });
    }
    const replies = repliesIn(messages);
    const stop = stopAfter(saidIn(messages).at(-1), params.limits?.max_turns);
    if (!output_schema || stop.kind !== 'completed')
      return { stop, output: replies.at(-1)?.text, turns: replies.length };
    return {
      stop: structured === undefined ? { kind: 'unstructured' } : stop,
      output: asOutput(structured),
      turns: replies.length,
    };
  }

  const ending = await converse().catch((error) => ({ stop: thrownStop(error, host) }));
  return { ...ending, usage: usageOf(repliesIn(messages)) };
}
