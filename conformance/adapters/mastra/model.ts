// Mastra takes the models of the AI SDK.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import type { MastraModelConfig } from '@mastra/core/llm';
import type { ModelSettings } from 'harness-spec/adapter';

Object.assign(process.env, { MASTRA_TELEMETRY_DISABLED: '1', MASTRA_OFFLINE: '1' });

export function modelOf({
  wire,
  base_url: baseURL,
  api_key: apiKey,
  name,
}: ModelSettings): MastraModelConfig {
  if (wire === 'anthropic-messages') return createAnthropic({ baseURL, apiKey })(name);
  if (wire === 'gemini') return createGoogleGenerativeAI({ baseURL: `${baseURL}/v1beta`, apiKey })(name);
  const openai = createOpenAI({ baseURL, apiKey });
  return wire === 'openai-chat' ? openai.chat(name) : openai.responses(name);
}

/** The scripted provider stores nothing, and the AI SDK tells a reasoning model by its name. */
export const providerOptions = { openai: { store: false, forceReasoning: true } };
