// The library on its own, for the scripts in reproduce/.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { isLoopFinished, streamText, tool } from 'ai';
import { z } from 'zod';
import type { PlainUse } from '../reproduction.js';

export const use: PlainUse = async (wire, baseURL, write) => {
  const settings = { baseURL, apiKey: 'key' };
  const models = {
    'openai-responses': createOpenAI(settings).responses,
    'openai-chat': createOpenAI(settings).chat,
    'anthropic-messages': createAnthropic(settings),
  };
  const { fullStream, text, finishReason } = streamText({
    model: models[wire]('test-model'),
    prompt: 'Please do the task.',
    tools: {
      write: tool({ inputSchema: z.object({ path: z.string() }), execute: async (input) => write(input) }),
    },
    stopWhen: isLoopFinished(),
    providerOptions: { openai: { store: false } },
    onError: () => {},
  });
  for await (const part of fullStream) if (part.type === 'error') throw part.error;
  return { text: await text, reason: await finishReason };
};
