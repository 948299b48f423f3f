// The library on its own, for the scripts in reproduce/.
import { ChatAnthropic } from '@langchain/anthropic';
import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { MemorySaver } from '@langchain/langgraph';
import { ChatOpenAI } from '@langchain/openai';
import type { WireName } from 'harness-spec/adapter';
import {
  type AgentMiddleware,
  AIMessage,
  type BaseMessage,
  createAgent,
  modelRefusalMiddleware,
  type StructuredTool,
  tool,
} from 'langchain';
import { withoutVersion } from '../../model/kit/base-url.js';
import type { Connect } from '../mcp-scenarios.js';
import type { Ending, PlainUse } from '../reproduction.js';

interface Extras {
  readonly checkpointer?: MemorySaver;
  readonly signal?: AbortSignal;
  readonly middleware?: readonly AgentMiddleware[];
  readonly tools?: StructuredTool[];
}

export const SCHEMA = {
  type: 'object' as const,
  properties: { path: { type: 'string' as const } },
  required: ['path'],
};

export async function modelOf(wire: WireName, baseURL: string): Promise<BaseChatModel> {
  const settings = { model: 'test-model', apiKey: 'key' };
  if (wire === 'anthropic-messages')
    return new ChatAnthropic({ ...settings, anthropicApiUrl: withoutVersion(baseURL) });
  if (wire !== 'gemini')
    return new ChatOpenAI({
      ...settings,
      configuration: { baseURL },
      useResponsesApi: wire === 'openai-responses',
    });
  const { ChatGoogleGenerativeAI } = await import('@langchain/google-genai');
  return new ChatGoogleGenerativeAI({
    ...settings,
    model: 'gemini-3-flash-preview',
    baseUrl: withoutVersion(baseURL),
    maxRetries: 0,
  });
}

export async function ask(
  wire: WireName,
  baseURL: string,
  write: (input: unknown) => string,
  { checkpointer, signal, middleware = [], tools }: Extras = {},
): Promise<Ending> {
  const agent = createAgent({
    model: await modelOf(wire, baseURL),
    tools: tools ?? [tool(write, { name: 'write', description: 'Writes.', schema: SCHEMA })],
    middleware: [modelRefusalMiddleware(), ...middleware],
    checkpointer,
  });
  let last: BaseMessage | undefined;
  const input = { messages: [{ role: 'user', content: 'Please do the task.' }] };
  const config = { signal, recursionLimit: 10_000, configurable: { thread_id: 'thread' } };
  for await (const [mode, chunk] of await agent.stream(input, {
    ...config,
    streamMode: ['messages', 'values'],
  }))
    if (mode === 'values') last = chunk.messages?.at(-1) ?? last;
  const metadata: Record<string, unknown> = { ...last?.additional_kwargs, ...last?.response_metadata };
  return {
    text: last?.text,
    reason: metadata.finish_reason ?? metadata.stop_reason ?? metadata.status,
    outputTokens: AIMessage.isInstance(last) ? last.usage_metadata?.output_tokens : undefined,
  };
}

export const use: PlainUse = ask;

export const connect: Connect = async (wire, baseUrl, { name, ...address }) => {
  const { MCPAdapter } = await import('@langchain/mcp-adapters');
  const servers = new MCPAdapter({ servers: { [name]: address } });
  const extras = { tools: await servers.listTools(), checkpointer: new MemorySaver() };
  return { ask: () => ask(wire, baseUrl, String, extras), close: () => servers.close() };
};
