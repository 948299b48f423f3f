// The library on its own, for the scripts in reproduce/.
import { ChatAnthropic } from '@langchain/anthropic';
import type { MemorySaver } from '@langchain/langgraph';
import { ChatOpenAI } from '@langchain/openai';
import type { WireName } from 'harness-spec/adapter';
import { type AgentMiddleware, type BaseMessage, createAgent, modelRefusalMiddleware, tool } from 'langchain';
import type { Ending, PlainUse } from '../reproduction.js';

interface Extras {
  readonly checkpointer?: MemorySaver;
  readonly signal?: AbortSignal;
  readonly middleware?: readonly AgentMiddleware[];
}

export async function ask(
  wire: WireName,
  baseURL: string,
  write: (input: unknown) => string,
  { checkpointer, signal, middleware = [] }: Extras = {},
): Promise<Ending> {
  const settings = { model: 'test-model', apiKey: 'key' };
  const schema = {
    type: 'object' as const,
    properties: { path: { type: 'string' as const } },
    required: ['path'],
  };
  const agent = createAgent({
    model:
      wire === 'anthropic-messages'
        ? new ChatAnthropic({ ...settings, anthropicApiUrl: baseURL.slice(0, -'/v1'.length) })
        : new ChatOpenAI({
            ...settings,
            configuration: { baseURL },
            useResponsesApi: wire === 'openai-responses',
          }),
    tools: [tool(write, { name: 'write', description: 'Writes.', schema })],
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
  return { text: last?.text, reason: metadata.finish_reason ?? metadata.stop_reason ?? metadata.status };
}

export const use: PlainUse = ask;
