// The library on its own, for the scripts in reproduce/.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { isLoopFinished, type LanguageModel, type ModelMessage, streamText, tool } from 'ai';
import type { WireName } from 'harness-spec/adapter';
import { z } from 'zod';
import type { Ending, PlainUse } from '../reproduction.js';

export function modelOf(wire: WireName, baseURL: string): LanguageModel {
  const settings = { baseURL, apiKey: 'key' };
  const models = {
    'openai-responses': createOpenAI(settings).responses,
    'openai-chat': createOpenAI(settings).chat,
    'anthropic-messages': createAnthropic(settings),
  };
  if (wire === 'gemini') throw new Error('This adapter does not speak the Gemini wire.');
  return models[wire]('test-model');
}

/** Adds a prompt, and all that comes of it, to `messages`. */
export async function ask(
  wire: WireName,
  baseURL: string,
  write: (input: unknown) => string,
  messages: ModelMessage[] = [],
): Promise<Ending> {
  messages.push({ role: 'user', content: 'Please do the task.' });
  const result = streamText({
    model: modelOf(wire, baseURL),
    messages,
    tools: {
      write: tool({ inputSchema: z.object({ path: z.string() }), execute: async (input) => write(input) }),
    },
    stopWhen: isLoopFinished(),
    providerOptions: { openai: { store: false } },
    onError: () => {},
  });
  for await (const part of result.fullStream) if (part.type === 'error') throw part.error;
  messages.push(...(await result.response).messages);
  return { text: await result.text, reason: await result.finishReason };
}

export const use: PlainUse = ask;
