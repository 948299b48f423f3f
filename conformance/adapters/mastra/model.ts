// Mastra takes the models of the AI SDK.
import { type AnthropicProvider, createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import type { MastraModelConfig } from '@mastra/core/llm';
import type { ModelSettings } from 'harness-spec/adapter';
import { MODEL_NAME } from '../library.js';

Object.assign(process.env, { MASTRA_TELEMETRY_DISABLED: '1', MASTRA_OFFLINE: '1' });

export const CLAUDE = 'claude-sonnet-4-6';

/** Mastra rewrites schemas for the family that a model's id names, so under `MODEL_NAME` Anthropic would get Gemini's. */
function knownAsClaude(model: ReturnType<AnthropicProvider>): ReturnType<AnthropicProvider> {
  return {
    specificationVersion: model.specificationVersion,
    provider: model.provider,
    modelId: CLAUDE,
    supportedUrls: model.supportedUrls,
    doGenerate: (options) => model.doGenerate(options),
    doStream: (options) => model.doStream(options),
  };
}

export function modelOf({
  wire,
  base_url: baseURL,
  api_key: apiKey,
  name,
}: ModelSettings): MastraModelConfig {
  if (wire === 'anthropic-messages') {
    const model = createAnthropic({ baseURL, apiKey })(name);
    return name === MODEL_NAME ? knownAsClaude(model) : model;
  }
  if (wire === 'gemini') return createGoogleGenerativeAI({ baseURL: `${baseURL}/v1beta`, apiKey })(name);
  const openai = createOpenAI({ baseURL, apiKey });
  return wire === 'openai-chat' ? openai.chat(name) : openai.responses(name);
}

/** The scripted provider stores nothing, and the AI SDK tells a reasoning model by its name. */
export const providerOptions = { openai: { store: false, forceReasoning: true } };
