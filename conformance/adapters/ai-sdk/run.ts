// One run through `streamText` or `generateText`. An approval ends a call to it, and the decision goes into the next.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import {
  generateText,
  type LanguageModel,
  type LanguageModelUsage,
  type ModelMessage,
  type StepResult,
  stepCountIs,
  streamText,
  type ToolApprovalResponse,
  type ToolSet,
  tool,
} from 'ai';
import type { Host, ModelSettings, RunParams, RunResult, Stop, Usage } from 'harness-spec/adapter';
import { z } from 'zod';
import { DEFAULT_RETRIES, needsApproval, thrownStop, toolOutput, usageIfKnown } from '../library.js';

type Step = StepResult<ToolSet>;

function modelOf({ wire, base_url: baseURL, api_key: apiKey, name }: ModelSettings): LanguageModel {
  if (wire === 'anthropic-messages') return createAnthropic({ baseURL, apiKey })(name);
  const openai = createOpenAI({ baseURL, apiKey });
  return wire === 'openai-chat' ? openai.chat(name) : openai.responses(name);
}

function toolsOf(params: RunParams, host: Host<ModelMessage[]>): ToolSet {
  return Object.fromEntries(
    (params.tools ?? []).map((definition) => [
      definition.name,
      tool({
        description: definition.description,
        inputSchema: z.fromJSONSchema(definition.input_schema),
        needsApproval: needsApproval(definition, params),
        execute: (input, { toolCallId }) =>
          toolOutput(host, { call_id: toolCallId, name: definition.name, arguments: input }),
      }),
    ]),
  );
}

const usageOf = ({ inputTokens, outputTokens, inputTokenDetails }: LanguageModelUsage): Partial<Usage> => ({
  input_tokens: inputTokens,
  output_tokens: outputTokens,
  cached_input_tokens: inputTokenDetails.cacheReadTokens,
  cache_creation_input_tokens: inputTokenDetails.cacheWriteTokens,
});

function stopAfter({ finishReason, toolCalls }: Step, steps: number, limit: number | undefined): Stop {
  if (finishReason === 'error') return { kind: 'failed', message: 'The finish reason is "error".' };
  if (finishReason === 'length' || finishReason === 'content-filter')
    return { kind: 'provider-incomplete', reason: finishReason };
  return toolCalls.length > 0 && steps === limit ? { kind: 'max-turns', limit } : { kind: 'completed' };
}

export async function run(params: RunParams, host: Host<ModelMessage[]>): Promise<RunResult> {
  const { limits = {}, timing = {} } = params;
  const messages: ModelMessage[] = [...(host.earlier ?? []), { role: 'user', content: params.input ?? '' }];
  const steps: Step[] = [];
  const totals: LanguageModelUsage[] = [];
  /** The steps of the latest call to the library. */
  let latest: Step[] = [];

  async function stream(settings: Parameters<typeof streamText<ToolSet>>[0]): Promise<Stop | undefined> {
    let stop: Stop | undefined;
    for await (const part of streamText({ ...settings, onError: () => {} }).fullStream) {
      if (part.type === 'finish') totals.push(part.totalUsage);
      if (part.type === 'error') stop ??= thrownStop(part.error, host);
      if (part.type === 'abort') stop ??= thrownStop(part.reason, host);
    }
    return stop;
  }

  /** Gives a stop if a stream was aborted or reported an error. */
  async function callLibrary(): Promise<Stop | undefined> {
    const before = steps.length;
    const settings = {
      model: modelOf(params.model),
      system: params.instructions,
      messages: [...messages],
      tools: toolsOf(params, host),
      stopWhen: stepCountIs(limits.max_turns ?? Number.POSITIVE_INFINITY),
      maxOutputTokens: limits.max_output_tokens_per_turn,
      maxRetries: timing.max_retries ?? DEFAULT_RETRIES,
      timeout: { chunkMs: timing.idle_ms },
      abortSignal: host.signal,
      // It tells a reasoning model by its name, and asks only such a model for reasoning that can be replayed.
      providerOptions: { openai: { store: false, forceReasoning: true } },
      onStepFinish: (step: Step) => void steps.push(step),
    };
    try {
      if (params.model.streaming ?? true) return await stream(settings);
      totals.push((await generateText(settings)).totalUsage);
      return undefined;
    } finally {
      latest = steps.slice(before);
      messages.push(...(latest.at(-1)?.response.messages ?? []));
    }
  }

  async function converse(): Promise<Stop> {
    for (;;) {
      const stop = await callLibrary();
      const last = steps.at(-1);
      if (stop || !last) return stop ?? { kind: 'failed', message: 'The stream ended without a step.' };
      const requests = last.content.filter((part) => part.type === 'tool-approval-request');
      if (requests.length === 0) return stopAfter(last, latest.length, limits.max_turns);
      if (!params.approver) return { kind: 'awaiting-approval' };
      const content: ToolApprovalResponse[] = [];
      for (const { approvalId, toolCall } of requests) {
        const { toolCallId: call_id, toolName: name, input } = toolCall;
        const { decision, reason } = await host.requestApproval({ call_id, name, arguments: input });
        content.push({ type: 'tool-approval-response', approvalId, approved: decision === 'allow', reason });
      }
      messages.push({ role: 'tool', content });
    }
  }

  const stop = await converse().catch((error) => thrownStop(error, host));
  host.keep(messages);
  // The library totals one call to it, and so has no total for a run that an approval split.
  const [total, further] = totals;
  const usage =
    total && !further && latest.length === steps.length ? usageIfKnown(usageOf(total)) : undefined;
  return { stop, output: steps.at(-1)?.text, turns: steps.length, usage };
}
