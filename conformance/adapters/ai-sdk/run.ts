// One run through `streamText` or `generateText`. An approval ends a call to it, and the decision goes into the next.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import {
  type FilePart,
  generateText,
  type LanguageModel,
  type LanguageModelUsage,
  type ModelMessage,
  Output,
  type StepResult,
  stepCountIs,
  streamText,
  type TextPart,
  type ToolApprovalResponse,
  type ToolResultPart,
  type ToolSet,
  tool,
} from 'ai';
import type { Host, ModelSettings, RunParams, RunResult, Stop, Usage } from 'harness-spec/adapter';
import { z } from 'zod';
import {
  asOutput,
  contentOf,
  DEFAULT_RETRIES,
  isImage,
  needsApproval,
  type PartMaker,
  thrownStop,
  toolOutput,
  usageIfKnown,
} from '../library.js';
import { connect, type McpServers } from './mcp.js';

export type Step = StepResult<ToolSet>;
export type Settings = Parameters<typeof streamText<ToolSet>>[0] &
  Parameters<typeof generateText<ToolSet>>[0];

export interface Conversation extends McpServers {
  messages: readonly ModelMessage[];
}

/** What differs between the versions of the library, for one call to it. */
export type Version = (
  params: RunParams,
  host: Host<Conversation>,
) => {
  readonly settings?: Omit<Partial<Settings>, 'prompt' | 'messages'>;
  /** The conversation once the call has ended. */
  messagesAfter(sent: readonly ModelMessage[], steps: readonly Step[]): readonly ModelMessage[];
};

async function modelOf({
  wire,
  base_url: baseURL,
  api_key: apiKey,
  name,
}: ModelSettings): Promise<LanguageModel> {
  if (wire === 'gemini') {
    const { createGoogleGenerativeAI } = await import('@ai-sdk/google');
    return createGoogleGenerativeAI({ baseURL: `${baseURL}/v1beta`, apiKey })(name);
  }
  if (wire === 'anthropic-messages') return createAnthropic({ baseURL, apiKey })(name);
  const openai = createOpenAI({ baseURL, apiKey });
  return wire === 'openai-chat' ? openai.chat(name) : openai.responses(name);
}

const PROMPT_PARTS: PartMaker<TextPart | FilePart> = {
  text: (text) => ({ type: 'text', text }),
  attached: ({ data, media_type, name }) => ({ type: 'file', data, mediaType: media_type, filename: name }),
};

const RESULT_PARTS: PartMaker<Extract<ToolResultPart['output'], { type: 'content' }>['value'][number]> = {
  text: (text) => ({ type: 'text', text }),
  attached: (file) => ({
    type: isImage(file) ? 'image-data' : 'file-data',
    data: file.data,
    mediaType: file.media_type,
  }),
};

function toolsOf(params: RunParams, host: Host<Conversation>): ToolSet {
  return Object.fromEntries(
    (params.tools ?? []).map((definition) => [
      definition.name,
      tool({
        description: definition.description,
        inputSchema: z.fromJSONSchema(definition.input_schema),
        needsApproval: needsApproval(definition, params),
        execute: (input, { toolCallId }) =>
          toolOutput(host, { call_id: toolCallId, name: definition.name, arguments: input }, RESULT_PARTS),
        toModelOutput: ({ output }) =>
          typeof output === 'string' ? { type: 'text', value: output } : { type: 'content', value: output },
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
  // Version 7 says "interrupted" of a stream that ended early.
  if (['error', 'interrupted'].includes(finishReason))
    return { kind: 'failed', message: `The finish reason is "${finishReason}".` };
  if (finishReason === 'length' || finishReason === 'content-filter')
    return { kind: 'provider-incomplete', reason: finishReason };
  return toolCalls.length > 0 && steps === limit ? { kind: 'max-turns', limit } : { kind: 'completed' };
}

async function conversationOf(params: RunParams, host: Host<Conversation>): Promise<Conversation> {
  const conversation = { messages: [], clients: [], tools: {}, ...host.earlier };
  host.keep(conversation);
  if (!host.earlier) for (const address of params.mcp_servers ?? []) await connect(address, conversation);
  return conversation;
}

export async function run(params: RunParams, host: Host<Conversation>, version: Version): Promise<RunResult> {
  const { limits = {}, timing = {}, output_schema } = params;
  const steps: Step[] = [];
  const totals: LanguageModelUsage[] = [];
  /** The steps of the latest call to the library, and how to read its structured answer. */
  let latest: Step[] = [];
  let structured: (() => unknown) | undefined;

  async function stream(settings: Settings): Promise<Stop | undefined> {
    let stop: Stop | undefined;
    const result = streamText({ ...settings, onError: () => {} });
    structured = () => result.output;
    for await (const part of result.fullStream) {
      if (part.type === 'finish') totals.push(part.totalUsage);
      if (part.type === 'error') stop ??= thrownStop(part.error, host);
      if (part.type === 'abort') stop ??= thrownStop(part.reason, host);
    }
    return stop;
  }

  /** Gives a stop if a stream was aborted or reported an error. */
  async function callLibrary(conversation: Conversation, tools: ToolSet): Promise<Stop | undefined> {
    const before = steps.length;
    const ofVersion = version(params, host);
    const settings: Settings = {
      model: await modelOf(params.model),
      system: params.instructions,
      messages: [...conversation.messages],
      tools,
      // The settings' type is that of a call for text.
      output:
        output_schema && (Output.object({ schema: z.fromJSONSchema(output_schema) }) as Settings['output']),
      stopWhen: stepCountIs(limits.max_turns ?? Number.POSITIVE_INFINITY),
      maxOutputTokens: limits.max_output_tokens_per_turn,
      maxRetries: timing.max_retries ?? DEFAULT_RETRIES,
      timeout: { chunkMs: timing.idle_ms },
      abortSignal: host.signal,
      // It tells a reasoning model by its name, and asks only such a model for reasoning that can be replayed.
      providerOptions: { openai: { store: false, forceReasoning: true } },
      onStepFinish: (step: Step) => void steps.push(step),
      ...ofVersion.settings,
    };
    try {
      if (params.model.streaming ?? true) return await stream(settings);
      const result = await generateText(settings);
      structured = () => result.output;
      totals.push(result.totalUsage);
      return undefined;
    } finally {
      latest = steps.slice(before);
      conversation.messages = ofVersion.messagesAfter(conversation.messages, latest);
    }
  }

  async function ended(last: Step): Promise<RunResult> {
    const stop = stopAfter(last, latest.length, limits.max_turns);
    return output_schema && stop.kind === 'completed'
      ? { stop, output: asOutput(await structured?.()) }
      : { stop };
  }

  async function converse(): Promise<RunResult> {
    const conversation = await conversationOf(params, host);
    const add = (message: ModelMessage): void => {
      conversation.messages = [...conversation.messages, message];
    };
    add({ role: 'user', content: contentOf(params.input ?? '', params.attachments, PROMPT_PARTS) });
    const tools = { ...toolsOf(params, host), ...conversation.tools };
    for (;;) {
      const stop = await callLibrary(conversation, tools);
      const last = steps.at(-1);
      if (stop || !last)
        return { stop: stop ?? { kind: 'failed', message: 'The stream ended without a step.' } };
      // Version 7 also lists the requests that a hook has answered.
      const requests = last.content
        .filter((part) => part.type === 'tool-approval-request')
        .filter((request) => !('isAutomatic' in request && request.isAutomatic));
      if (requests.length === 0) return ended(last);
      if (!params.approver) return { stop: { kind: 'awaiting-approval' } };
      const content: ToolApprovalResponse[] = [];
      for (const { approvalId, toolCall } of requests) {
        const { toolCallId: call_id, toolName: name, input } = toolCall;
        const { decision, reason } = await host.requestApproval({ call_id, name, arguments: input });
        content.push({ type: 'tool-approval-response', approvalId, approved: decision === 'allow', reason });
      }
      add({ role: 'tool', content });
    }
  }

  const ending = await converse().catch((error) => ({ stop: thrownStop(error, host) }));
  // The library totals one call to it, and so has no total for a run that an approval split.
  const [total, further] = totals;
  const usage =
    total && !further && latest.length === steps.length ? usageIfKnown(usageOf(total)) : undefined;
  return { output: steps.at(-1)?.text, ...ending, turns: steps.length, usage };
}
