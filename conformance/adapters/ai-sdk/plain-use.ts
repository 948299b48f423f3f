// The library on its own, for the scripts in reproduce/.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { isLoopFinished, type LanguageModel, type ModelMessage, streamText, type ToolSet, tool } from 'ai';
import type { WireName } from 'harness-spec/adapter';
import { z } from 'zod';
import { withoutVersion } from '../../model/kit/base-url.js';
import type { Connect } from '../mcp-scenarios.js';
import type { Ending, PlainUse } from '../reproduction.js';

export async function modelOf(wire: WireName, baseURL: string): Promise<LanguageModel> {
  const settings = { baseURL, apiKey: 'key' };
  const models = {
    'openai-responses': createOpenAI(settings).responses,
    'openai-chat': createOpenAI(settings).chat,
    'anthropic-messages': createAnthropic(settings),
  };
  if (wire !== 'gemini') return models[wire]('test-model');
  const { createGoogleGenerativeAI } = await import('@ai-sdk/google');
  return createGoogleGenerativeAI({ ...settings, baseURL: `${withoutVersion(baseURL)}/v1beta` })(
    'gemini-3-flash-preview',
  );
}

/** Adds a prompt, and all that comes of it, to `messages`. */
export async function ask(
  wire: WireName,
  baseURL: string,
  write: (input: unknown) => string,
  messages: ModelMessage[] = [],
  more: { readonly tools?: ToolSet; readonly abortSignal?: AbortSignal } = {},
): Promise<Ending> {
  messages.push({ role: 'user', content: 'Please do the task.' });
  const result = streamText({
    model: await modelOf(wire, baseURL),
    messages,
    tools: {
      write: tool({ inputSchema: z.object({ path: z.string() }), execute: async (input) => write(input) }),
    },
    stopWhen: isLoopFinished(),
    providerOptions: { openai: { store: false } },
    onError: () => {},
    ...more,
  });
  for await (const part of result.fullStream) if (part.type === 'error') throw part.error;
  // In version 7, `response` has only the last step.
  const { responseMessages } = result as { responseMessages?: PromiseLike<ModelMessage[]> };
  messages.push(...((await responseMessages) ?? (await result.response).messages));
  return { text: await result.text, reason: await result.finishReason };
}

export const use: PlainUse = ask;

export const connect: Connect = async (wire, baseUrl, server) => {
  const { createMCPClient } = await import('@ai-sdk/mcp');
  const client = await createMCPClient({
    transport: { type: 'http', url: 'url' in server ? server.url : '' },
  });
  const tools = (await client.tools()) as ToolSet;
  const messages: ModelMessage[] = [];
  return { ask: () => ask(wire, baseUrl, String, messages, { tools }), close: () => client.close() };
};
